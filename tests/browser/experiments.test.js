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

test("heat maps fill from the bottom left, and a cancelled run keeps them", async (t) => {
  const lab = await openLab(t);
  await choose(lab, "grid");
  await lab.page.locator('progress:not([value="0"])').waitFor();
  await lab.button("Cancel").click();
  await lab.status("Cancelled").waitFor();
  const opacities = await lab.page
    .getByRole("img", { name: /^Heat map/ })
    .first()
    .evaluate((canvas) => {
      const opacity = (x, y) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[3];
      return [opacity(0, canvas.height - 1), opacity(canvas.width - 1, 0)];
    });
  assert.deepEqual(opacities, [255, 0]);

  await choose(lab, "");
  await lab.page.getByRole("group", { name: "SRC’s curve" }).getByRole("button").first().waitFor();
});
