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
  await lab.page.getByRole("slider", { name: "Replay position" }).fill("1");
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

test("a paused replay goes to the last step when the problem changes", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  const changes = [
    () => lab.page.locator('[data-parameter="lambda"] input').first().press("PageUp"),
    () => lab.page.getByLabel("Method", { exact: true }).selectOption("tnmr"),
    () => lab.button("Clear").click(),
    () => lab.button("Shuffle").click(),
  ];
  for (const change of changes) {
    await lab.page.getByRole("slider", { name: "Replay position" }).fill("2");
    await lab.page.locator(".progress", { hasText: "After 2 steps" }).waitFor();
    const { iterations } = await lab.solve(change);
    const progress = lab.page.locator('.evidence-grid[aria-busy="false"] .progress');
    assert.equal(await progress.innerText(), `Converged in ${iterations} steps`);
  }
});

test("a solve cut short at one step still plots its figures", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  await lab.solve(() => lab.page.locator('[data-parameter="maxIterations"] input').press("Home"));
  const dot = lab.page.locator('.evidence-grid[aria-busy="false"] .dots.objective');
  assert.match(await dot.getAttribute("d"), /^M50 /);
});

test("an automatic parameter can be taken over and handed back", async (t) => {
  const lab = await openLab(t);
  const [opening] = await lab.results();
  await lab.openWhy();
  const slider = lab.page.locator('[data-parameter="mu"] input');
  assert.ok(await slider.isDisabled());
  const manual = await lab.press("Automatic μ");
  assert.ok(await slider.isEnabled());
  assert.notEqual(manual.objective, opening.objective);
  assert.equal(manual.status, "converged");
  assert.deepEqual(await lab.press("Automatic μ"), opening);
});
