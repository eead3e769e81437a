import assert from "node:assert/strict";
import { test } from "node:test";
import { coldSolve } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

test("Why shows the winner beside the runner-up, and follows the painting", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  const evidence = lab.page.locator('.evidence-grid[aria-busy="false"]');
  const spectrum = () => evidence.locator(".spectrum .bars").getAttribute("d");
  const before = await spectrum();

  await lab.press("Clear");
  assert.notEqual(await spectrum(), before);
  const [winner, runnerUp] = coldSolve(await lab.state()).scores;
  const rivals = await evidence.locator(".rival figcaption b").allInnerTexts();
  assert.deepEqual(rivals, [winner.label, runnerUp.label]);
  assert.equal(await evidence.locator(".heaviest span").first().innerText(), winner.label);
  assert.match(await evidence.locator(".key").innerText(), /Objective.*Primal.*Dual.*Gap/s);
});

test("the solve can be stepped, played and paused, and ends on the settled answer", async (t) => {
  const lab = await openLab(t);
  const [{ iterations }] = await lab.results();
  await lab.openWhy();
  const shows = (text) => lab.page.locator(".progress", { hasText: text }).waitFor();
  const replayed = () =>
    lab.pixels(lab.page.getByRole("img", { name: "The residual at this step" }));
  const settled = await lab.pixels(lab.residual);

  await lab.button("Step back").click();
  await shows(`After ${iterations - 1} steps`);
  await lab.page.getByRole("slider", { name: "Step", exact: true }).fill("1");
  await shows("After 1 step,");
  await lab.button("Step forward").click();
  await shows("After 2 steps");
  assert.notEqual(await replayed(), settled);

  // The test owns the clock, so that the replay cannot end before it is paused.
  await lab.page.clock.install({ time: 0 });
  await lab.page.clock.pauseAt(60_000);
  await lab.button("Play").click();
  await lab.page.clock.runFor(500);
  await lab.button("Pause").click();
  const { step } = await lab.state();
  assert.ok(step > 2 && step < iterations);
  await shows(`After ${step} steps`);
  await lab.page.clock.runFor(500);
  assert.equal((await lab.state()).step, step);

  await lab.button("Play").click();
  await lab.page.clock.resume();
  await shows(`Converged in ${iterations} steps`);
  assert.equal(await replayed(), settled);
  assert.ok(await lab.button("Play").isVisible());
});
