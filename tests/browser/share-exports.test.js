import assert from "node:assert/strict";
import { test } from "node:test";
import { readPicture, singularValues } from "occlusion-lab";
import { arraysOf } from "../support/npz.js";
import { useBrowser } from "./lab-page.js";
import { SharePage, built, site } from "./share-page.js";

const openLab = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("the .npz holds the problem whose objective the page reports", async (t) => {
  const lab = await openLab(t, CLIPBOARD);
  const result = await lab.drag([0.2, 0.3], [0.8, 0.35]);
  const share = await new SharePage(lab).open();
  const { bytes } = await share.save(t, "Save .npz");
  const { A, Y, x, labels, lam, method } = arraysOf(bytes);
  assert.deepEqual([A.type, A.shape, Y.shape, x.shape], ["f4", [280, 56, 46], [56, 46], [280]]);
  assert.equal(String.fromCodePoint(...method.data), "msr");
  assert.deepEqual([labels.type, labels.shape], ["U9", [280]]);
  assert.equal(String.fromCodePoint(...labels.data.subarray(-9)), "Person 40");

  const area = Y.data.length;
  for (const data of [Y.data, A.data.subarray(-area)]) {
    assert.ok(Math.abs(Math.hypot(...data) - 1) < 1e-5);
  }
  const mix = (at) =>
    x.data.reduce((sum, share, atom) => sum + share * A.data[atom * area + at], 0);
  const residual = { width: 46, height: 56, data: Y.data.map((level, at) => level - mix(at)) };
  const l1 = (values) => values.reduce((sum, value) => sum + Math.abs(value), 0);
  const objective = l1(singularValues(residual)) + lam.data[0] * l1(x.data);
  assert.ok(Math.abs(objective - result.objective) < 1e-4, `${objective}, ${result.objective}`);

  await share.press("Copy as Python");
  await share.says("Python copied.");
  assert.ok((await share.clipboard()).includes(`b64decode("${bytes.toString("base64")}")`));
});

test("the figure is a slide that shows the present answer, where a view has one", async (t) => {
  const lab = await openLab(t, CLIPBOARD);
  await lab.drag([0.3, 0.2], [0.7, 0.2]);
  const face = readPicture(Buffer.from((await lab.pixels(lab.canvas)).split(",")[1], "base64"));
  const share = await new SharePage(lab).open();
  const { width, height, data } = readPicture((await share.save(t, "Save PNG")).bytes);
  assert.deepEqual([width, height], [1920, 1080]);
  const [left, top, zoom] = [93, 312, 11];
  const shown = Array.from(face.data, (_, at) => {
    const [column, row] = [at % face.width, Math.floor(at / face.width)];
    return data[(top + zoom * row) * width + left + zoom * column];
  });
  assert.deepEqual(shown, Array.from(face.data));
  await share.press("Copy figure");
  await share.says("Figure copied.");

  await share.press("Close");
  await lab.tab("Recover").click();
  await share.open();
  await share.dialog.getByRole("img", { name: /^The figure\. Error .* Converged/ }).waitFor();
  await share.says("For NumPy: the matrix D");
  await share.press("Close");
  await lab.tab("Measure").click();
  await share.open();
  await share.says("Not for this view. Recognise and Recover");
});

test("in a sandbox with no downloads or clipboard, the whole file can be copied by hand", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" src="index.html" width="1200" height="700"></iframe>`;
  const home = await site(t, { "index.html": built("index.html") });
  const lab = await openLab(t, { url: `${home}index.html`, ...CLIPBOARD });
  await lab.page.setContent(frame);
  const inner = lab.page.frameLocator("iframe");
  await inner.getByRole("button", { name: "Share" }).click();
  await inner.getByRole("button", { name: "Copy HTML" }).click();
  await inner.getByText("may not use the clipboard").waitFor();
  await inner.locator(".foot textarea:focus").press("ControlOrMeta+c");
  const copied = await new SharePage(lab).clipboard();
  assert.match(lab.errors.splice(0).join(), /^$|permissions policy/i);
  const reopened = await openLab(t, { url: `${await site(t, { "a.html": copied })}a.html` });
  assert.equal((await reopened.results()).at(-1).label, "Person 21");
});
