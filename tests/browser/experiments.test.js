import assert from "node:assert/strict";
import { test } from "node:test";
import { recoveryExperiments, startExperiment } from "../../dist/api.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

async function choose(lab, name) {
  await lab.tab("Measure").click();
  await lab.page.getByRole("combobox", { name: "Experiment" }).selectOption(name);
}

test("a finished experiment's table and CSV are the API's", async (t) => {
  const lab = await openLab(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(lab, "alpha");
  const experiment = startExperiment("alpha");
  t.after(() => experiment.dispose());
  while (experiment.step());
  await lab.finished();

  const { page } = lab;
  const cells = experiment.table().rows.flat();
  assert.deepEqual(
    await page.locator("tbody td").allInnerTexts(),
    cells.map((cell) => String(cell ?? "–")),
  );
  const series = experiment.charts().flatMap((chart) => chart.series);
  assert.equal(await page.locator(".chart polyline").count(), series.length);
  await lab.button("Copy CSV").click();
  await page.getByText("CSV copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), experiment.csv());
});

test("a chart's points have the shapes that its legend shows", async (t) => {
  const lab = await openLab(t);
  await choose(lab, "alpha");
  await lab.page.locator(".chart .point").last().waitFor();
  await lab.finished();
  const shapes = (selector) =>
    lab.page
      .locator(selector)
      .evaluateAll((all) => [...new Set(all.map((one) => one.getAttribute("d")))]);
  const legend = await shapes(".series-key .marker");
  assert.equal(legend.length, 2);
  assert.deepEqual(await shapes(".chart .point path"), legend);
});

test("the field for copying by hand keeps no earlier experiment's table", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  await page.evaluate(() => (navigator.clipboard.write = () => Promise.reject(new Error("no"))));
  await choose(lab, "alpha");
  await lab.button("Copy CSV").click();
  assert.match(await page.getByRole("textbox").inputValue(), /^method,α/);
  await choose(lab, "planted");
  await page.getByRole("table", { name: "Planted matrices" }).waitFor();
  assert.equal(await page.getByRole("textbox").count(), 0);
});

test("every experiment reports as it goes, on a narrow page", async (t) => {
  const lab = await openLab(t, { viewport: { width: 320, height: 700 } });
  for (const { name, title } of recoveryExperiments()) {
    await choose(lab, name);
    await lab.page.getByRole("table", { name: title }).waitFor();
    assert.equal(
      await lab.page.locator("html").evaluate(({ scrollWidth }) => scrollWidth),
      320,
      name,
    );
  }
});

test("a phase diagram is whole while it is coarse, and a cell opens its matrix", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  await choose(lab, "grid");
  await lab.button("Missing entries").click();
  await page.getByRole("table", { name: "Rank against missing entries" }).waitFor();
  await page.getByText(/^\d\d+ of 578 trials/).waitFor();
  await lab.button("Cancel").click();
  await lab.status("Cancelled").waitFor();
  const isWhole = await page
    .getByRole("img", { name: /^Heat map/ })
    .first()
    .evaluate((canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, 0, 17, 17)
        .data.every((level) => level > 0),
    );
  assert.ok(isWhole);

  const map = page.getByRole("button", { name: /^Open a matrix of rpca/ });
  await map.focus();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await lab.finished();
  const { view, recover } = await lab.state();
  assert.deepEqual([view, recover.scene, recover.method.matrix], ["recover", "matrix", "rpca"]);
  assert.deepEqual(recover.matrix, { rank: 6, outliers: 0, missing: 15, isOwn: false });
  assert.equal(await page.locator("[data-method=rpca] .rank").innerText(), "6");

  await lab.tab("Measure").click();
  await map.click({ position: { x: 2, y: 2 } });
  assert.deepEqual((await lab.state()).recover.matrix, {
    rank: 3,
    outliers: 0,
    missing: 85,
    isOwn: false,
  });

  await choose(lab, "");
  await lab.page.getByRole("group", { name: "SRC’s curve" }).getByRole("button").first().waitFor();
});
