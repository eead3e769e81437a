import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();
/** No transition is then caught halfway, and runs are not staged. */
const CALM = { reducedMotion: "reduce" };

/** Light and dark, and also as narrow as 1280 px is at 400% zoom. */
async function audit({ page }) {
  for (const [colorScheme, width] of [
    ["dark", 320],
    ["dark", 1280],
    ["light", 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
}

function wordsOf({ page }, selector) {
  return page.locator(selector).evaluateAll((charts) => charts.map((chart) => chart.ariaLabel));
}

function hide({ page }, parts) {
  return page
    .locator("occlusion-lab")
    .evaluate((lab, parts) => lab.setAttribute("hide", parts), parts);
}

test("Recognise passes axe with Why open, in the face picker, and with parts hidden", async (t) => {
  const lab = await openLab(t, CALM);
  await lab.openWhy();
  await lab.page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
  await lab.page.getByRole("application").focus();
  await audit(lab);
  const { label, iterations } = (await lab.results()).at(-1);
  const [mix, spectrum, solver] = await wordsOf(lab, ".plot");
  assert.match(mix, new RegExp(`${label}’s carry [1-9]\\d*% of its weight`));
  assert.match(spectrum, /which sum to [\d.]+\. The largest are [\d.]+,/);
  assert.match(solver, new RegExp(`Objective: from [\\d.]+ at 1 to [\\d.]+ at ${iterations}\\b`));

  await lab.button("Choose a face").press("Enter");
  await audit(lab);
  const { probe } = await lab.state();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "Enter"])
    await lab.page.keyboard.press(key);
  assert.equal((await lab.state()).probe, probe + 1);

  await lab.page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
  for (const parts of ["header", "all"]) {
    await hide(lab, parts);
    assert.equal(await lab.tab("Recover").count(), 0);
    await audit(lab);
  }
});

test("each of Recover's scenes passes axe, and its outcome is spoken", async (t) => {
  const lab = await openLab(t, CALM);
  await lab.tab("Recover").click();
  await lab.page.getByRole("button", { name: /^Settings/ }).click();
  const outcomes = {
    "One picture": /with \d+% covered: error .+%, rank 10\./,
    "One person": /with \d+% covered: error .+%, rank \d\./,
    "A crowd": /\d+% without cleaning, \d+% cleaned by RPCA/,
  };
  for (const [scene, outcome] of Object.entries(outcomes)) {
    await lab.button(scene).click();
    await lab.status(outcome).waitFor({ timeout: 120_000 });
    await audit(lab);
  }
});

test("Measure passes axe, and its charts give their figures in words", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  const stop = async (sign) => {
    await sign.first().waitFor({ timeout: 120_000 });
    await lab.button("Cancel").click();
  };
  await lab.tab("Measure").click();
  const miss = page.getByRole("button", { name: /it missed/ });
  const first = page.getByRole("row", { name: /^LGA/ }).locator("b").first();
  await first.waitFor();
  await stop(miss);
  await page.emulateMedia(CALM);
  await audit(lab);
  const [sweep] = await wordsOf(lab, ".plot");
  const cell = await first.innerText();
  assert.ok(sweep.includes(`LGA: ${cell} at 0%`), sweep);

  await miss.first().press("Shift");
  assert.ok(await miss.first().locator(".tip").isVisible());
  await page.keyboard.press("Escape");
  assert.ok(await miss.first().locator(".tip").isHidden());

  const experiment = page.getByRole("combobox", { name: "Experiment" });
  await experiment.selectOption("grid");
  await stop(page.getByRole("img", { name: /half or more are solved\. 3: 3\b/ }));
  await audit(lab);
  await experiment.selectOption("alpha");
  await page
    .getByRole("group", { name: /: from .+ at .+ to .+ at / })
    .first()
    .waitFor();
  await audit(lab);
});

test("with reduced motion a run is not played back step by step", async (t) => {
  const lab = await openLab(t, CALM);
  await lab.tab("Recover").click();
  await lab.button("One person").click();
  await lab.finished();
  const { frames, seconds } = await lab.page.locator(".recover").evaluate(async (view) => {
    const [seen, start] = [new Set(), performance.now()];
    view.querySelector(".run button").click();
    do {
      await new Promise(requestAnimationFrame);
      seen.add(view.querySelector(".method-cards").textContent);
    } while (!view.querySelector(".run").textContent.includes("Finished"));
    return { frames: seen.size, seconds: (performance.now() - start) / 1000 };
  });
  // The empty cards, the answer, and one report every two seconds.
  assert.ok(frames <= 2 + seconds / 2, `${frames} frames in ${seconds} s`);
});

test("in forced colours, what is chosen still differs from what is not", async (t) => {
  const lab = await openLab(t, { forcedColors: "active", ...CALM });
  const fill = (control) => control.evaluate((each) => getComputedStyle(each).backgroundColor);
  const chosen = await fill(lab.button("Brush"));
  assert.notEqual(chosen, await fill(lab.page.locator(".stage")));
  assert.notEqual(chosen, await fill(lab.button("Block")));
  assert.equal(await fill(lab.tab("Recognise")), chosen);
  assert.equal(await fill(lab.page.locator(".track span").first()), chosen);
});

test("removing a compared method leaves the focus in its row", async (t) => {
  const lab = await openLab(t);
  await lab.button("Remove SRC").press("Enter");
  assert.equal(await lab.button("Remove SRC").count(), 0);
  assert.equal(await lab.page.locator(".compare:focus").count(), 1);
});
