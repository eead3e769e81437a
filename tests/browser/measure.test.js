import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { methods, occluders } from "../../dist/api.js";
import { coldMeasure } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

function trialsDone({ page }) {
  return page.getByRole("progressbar").evaluate(({ value }) => value);
}

function misses({ page }, short) {
  return page
    .getByRole("group", { name: `${short}’s curve` })
    .getByRole("button", { name: /it missed/ });
}

/** Leaves only the quickest method chosen. */
async function measureLga(lab) {
  await lab.tab("Measure").click();
  for (const name of ["MSR", "SRC"])
    await lab.page.getByRole("checkbox", { name, exact: true }).uncheck();
}

test("a finished run's chart, table and CSV are the API's, and survive a change of tab", async (t) => {
  const lab = await openLab(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = lab;
  const occluder = occluders()[1].name;
  const { points, csv } = coldMeasure({ methods: ["lga"], occluder });
  await measureLga(lab);
  await page.getByLabel("Cover with").selectOption(occluder);
  await lab.status("Finished").waitFor({ timeout: 120_000 });

  await lab.tab("Recognise").click();
  await lab.press("Clear");
  await lab.tab("Measure").click();
  assert.ok(await lab.status("Finished").isVisible());
  assert.deepEqual(
    await page.locator("tbody td b").allInnerTexts(),
    points.map(({ right, trials }) => `${Math.round((right / trials) * 100)}%`),
  );
  assert.equal(
    await misses(lab, "LGA").count(),
    points.filter(({ right, trials }) => right < trials).length,
  );

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.button("Download CSV").click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), `\uFEFF${csv}`);
  await lab.button("Copy CSV").click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), csv);
});

test("curves fill in live, painting goes on meanwhile, and a cancelled run keeps its figures", async (t) => {
  const lab = await openLab(t);
  await lab.tab("Measure").click();
  await misses(lab, "SRC").first().waitFor();
  const early = await trialsDone(lab);

  await lab.tab("Recognise").click();
  await lab.drag([0.1, 0.1], [0.9, 0.1]);
  await lab.tab("Measure").click();
  await lab.page.locator(`progress:not([value="${early}"])`).waitFor();
  await lab.button("Cancel").click();
  const stopped = await trialsDone(lab);
  assert.ok(stopped > early);

  await lab.tab("Recognise").click();
  await lab.press("Clear");
  await lab.tab("Measure").click();
  assert.equal(await trialsDone(lab), stopped);
  assert.ok((await misses(lab, "SRC").count()) > 0);
  await lab.button("Run again").click();
  await lab.status("Measuring").waitFor();
});

test("a point opens a probe that failed there, and undo brings the painting back", async (t) => {
  const lab = await openLab(t);
  await lab.drag([0.1, 0.1], [0.9, 0.1]);
  const own = await lab.state();
  const visits = {
    lga: () => misses(lab, "LGA").last().click(),
    src: () => misses(lab, "SRC").last().press("Enter"),
  };
  for (const [method, visit] of Object.entries(visits)) {
    await lab.tab("Measure").click();
    await lab.page
      .getByRole("button", { name: new RegExp(`^${method} at 90%.*miss`, "i") })
      .waitFor();
    const result = await lab.solve(visit);
    assert.equal(result.method, method);
    assert.notEqual(result.label, result.truth);
    assert.ok(Math.abs(result.covered - 0.9) < 0.05);
  }
  await lab.solve(() => lab.page.keyboard.press("Control+z"));
  assert.deepEqual(await lab.state(), own);
  assert.equal((await lab.press("Redo")).method, "src");
});

test("curves differ in dash and marker, and a caveat goes with its curve", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  await lab.tab("Measure").click();
  await page.locator(".series-key").waitFor();
  const distinct = async (selector, read) =>
    new Set(await page.locator(selector).evaluateAll(read)).size;
  assert.equal(
    await distinct(".plot .series", (all) =>
      all.map((line) => getComputedStyle(line).strokeDasharray),
    ),
    3,
  );
  assert.equal(
    await distinct(".series-key .marker", (all) => all.map((path) => path.getAttribute("d"))),
    3,
  );

  const caveat = page.getByText(methods().find(({ name }) => name === "lga").caveat);
  assert.ok(await caveat.isVisible());
  await page.getByRole("checkbox", { name: "LGA" }).uncheck();
  assert.equal(await caveat.count(), 0);
  await page.getByText("More methods").click();
  await page.getByRole("checkbox", { name: "CRC" }).check();
  await misses(lab, "CRC").first().waitFor();
});

/** Shows Measure with some of its choices changed, as a link does. */
function setChoices({ page }, changes) {
  return page.locator("occlusion-lab").evaluate((lab, choices) => {
    lab.state = { ...lab.state, view: "measure", measure: { ...lab.state.measure, ...choices } };
  }, changes);
}

test("a state that measures a folded method alone shows its tick", async (t) => {
  const lab = await openLab(t);
  await setChoices(lab, { methods: ["crc"] });
  await lab.page.getByRole("checkbox", { name: "CRC", checked: true }).waitFor();
});

test("a long table scrolls, and the view keeps to a slide's height", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  const figures = page.getByRole("region", { name: "The figures" });
  for (const [choices, name] of [
    [{ methods: methods().map(({ name }) => name) }, /^Accuracy/],
    [{ experiment: "clustering" }, /^Clustering/],
  ]) {
    await setChoices(lab, choices);
    await page.getByRole("table", { name }).waitFor();
    assert.ok(await figures.evaluate((box) => box.scrollHeight > box.clientHeight));
    assert.equal(await page.locator("html").evaluate(({ scrollHeight }) => scrollHeight), 720);
  }
});

test("the arrow keys change tab, and Measure fits every width", async (t) => {
  const lab = await openLab(t);
  await lab.tab("Recognise").press("ArrowRight");
  await lab.tab("Recover").press("ArrowRight");
  await misses(lab, "SRC").first().waitFor();
  const root = lab.page.locator("html");
  assert.equal(await root.evaluate(({ scrollHeight }) => scrollHeight), 720);
  for (const width of [320, 375, 620, 830, 1020]) {
    await lab.page.setViewportSize({ width, height: 700 });
    assert.equal(await root.evaluate(({ scrollWidth }) => scrollWidth), width);
  }
});
