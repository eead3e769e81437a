/** Arrays and predictions, through the page. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { readMatrix } from "../../dist/api.js";
import { pythonFor } from "../support/python.js";
import { assertAccessible } from "./axe.js";
import { useBrowser } from "./lab-page.js";
import { builtIn } from "./pictures-page.js";

const openLab = useBrowser();
const DATA = process.env.OCCLUSION_LAB_DATA;

async function drop({ page }, ...paths) {
  const files = paths.map((path) => [basename(path), readFileSync(path, "base64")]);
  await page.locator("occlusion-lab").evaluate((lab, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files)
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name),
      );
    lab.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

async function downloaded({ page }, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, disabled: false }).click(),
  ]);
  return readFileSync(await download.path());
}

test("YaleB_32x32.mat gives 2,414 faces of 38 people", { skip: !DATA }, async (t) => {
  const lab = await openLab(t);
  await drop(lab, join(DATA, "YaleB_32x32.mat"));
  await lab.page.getByText("2,414 pictures of 38 people").waitFor();
});

test("the page asks for an ambiguous shape, and offers the other pixel order", async (t) => {
  const python = pythonFor(t);
  if (!python) return;
  const faces = builtIn
    .pictures()
    .slice(0, 12)
    .map(({ image }) => image);
  writeFileSync(python.path("raw"), Uint8Array.from(faces.flatMap(({ data }) => [...data])));
  python.script(
    `np.savez("rows.npz", X=np.fromfile("raw", np.uint8).reshape(12, -1), y=["<b>007"] * 6 + ["a/b"] * 6)`,
  );
  const lab = await openLab(t);
  const { page } = lab;
  await drop(lab, python.path("rows.npz"));
  const choices = page.locator(".layouts button");
  await choices.last().getByRole("img").waitFor();
  assert.match(await choices.first().innerText(), /46 wide, 56 high\s+by rows/);
  await assertAccessible(page);
  for (const choice of [1, 0]) {
    await choices.nth(choice).click();
    await page.getByText("12 pictures of 2 people").waitFor();
    if (choice) await page.getByRole("button", { name: "Change the pixel order" }).click();
  }
  assert.match(await page.locator("dialog[open]").ariaSnapshot(), /<b>007[^]*a\/b/);
});

test("a dropped CSV is split in Recover, and L comes back with its gap filled", async (t) => {
  const python = pythonFor(t);
  if (!python) return;
  const entry = (row, column) => (1 + (row % 7)) * (2 + (column % 5));
  const cell = (row, column) => (row === column ? ["", "900"][row % 2] : entry(row, column));
  const line = (row) => Array.from({ length: 30 }, (_, column) => cell(row, column)).join(";");
  writeFileSync(python.path("m.csv"), Array.from({ length: 40 }, (_, row) => line(row)).join("\n"));
  const lab = await openLab(t);
  await drop(lab, python.path("m.csv"));
  const L = readMatrix("L.csv", await downloaded(lab, "Save L as CSV"));
  assert.deepEqual([L.width, L.height], [30, 40]);
  assert.ok(L.data.every((fit, at) => Math.abs(fit - entry(Math.floor(at / 30), at % 30)) < 0.05));
  writeFileSync(python.path("out.npz"), await downloaded(lab, "Save L and S as .npz"));
  assert.equal(python.script(`print(round(np.load("out.npz")["S"][1, 1]))`).trim(), "894");
  await assertAccessible(lab.page);
});

test("predictions for Measure's test set are drawn, and refused under another cover", async (t) => {
  const python = pythonFor(t);
  if (!python) return;
  const lab = await openLab(t);
  const { page } = lab;
  await lab.tab("Measure").click();
  await page.getByText("Your method beside these").click();
  writeFileSync(python.path("set.npz"), await downloaded(lab, "Save the test set"));
  python.script(`data = np.load("set.npz")
for name, until in ("<i>Ada", 0.45), ("lga", 1):
    labels = np.where(data["shares"] < until, data["answers"], "")
    open(name + ".csv", "w").write("".join(f"{a},{b}\\n" for a, b in zip(data["ids"], labels)))`);
  await drop(lab, python.path("<i>Ada.csv"), python.path("lga.csv"));
  const row = page.getByRole("row", { name: "<i>Ada" });
  await row.waitFor();
  assert.equal(
    (await row.locator("b").allInnerTexts()).join(""),
    "100%".repeat(5) + "0%".repeat(5),
  );
  assert.match(String(await downloaded(lab, "Download CSV")), /^3,<i>Ada,0.4000,(\d+),\1,/m);
  // The points of close curves overlap, and the table offers the same at full size.
  await assertAccessible(page, ".point");
  await page.getByLabel("Cover with").selectOption("scarf");
  await page.getByText(/^<i>Ada.csv: it was made for the test set \w+-/).waitFor();
  assert.equal(await row.count(), 0);
});
