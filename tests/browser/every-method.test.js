import assert from "node:assert/strict";
import { test } from "node:test";
import { methods } from "../../dist/api.js";
import { coldSolve } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

async function* eachAsMain(lab) {
  for (const { name } of methods().toReversed()) {
    const menu = lab.page.getByLabel("Method", { exact: true });
    if ((await menu.inputValue()) !== name) await lab.solve(() => menu.selectOption(name));
    yield { name, answer: coldSolve(await lab.state()) };
  }
}

async function assertMap(place, { pixelMap }, name) {
  const captions = await place.locator(".pixel-map figcaption").allInnerTexts();
  assert.deepEqual(
    captions.map((text) => text.toLowerCase()),
    pixelMap ? [pixelMap.kind] : [],
    name,
  );
}

test("every method fits the first screen, with its pixel map if it has one", async (t) => {
  const lab = await openLab(t);
  for await (const { name, answer } of eachAsMain(lab)) {
    await assertMap(lab.page.locator(".equation"), answer, name);
    await lab.page.setViewportSize({ width: 1280, height: 720 });
    assert.equal(await lab.page.locator("html").evaluate((root) => root.scrollHeight), 720, name);
    await lab.page.setViewportSize({ width: 375, height: 667 });
    await lab.page.evaluate(() => scrollTo(0, 0));
    const { y, height } = await lab.verdict.boundingBox();
    assert.ok(y + height <= 667, name);
  }
});

test("Why names each method's figures for what they are", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  const solver = lab.page.locator('.evidence-grid[aria-busy="false"] .convergence');
  for await (const { name, answer } of eachAsMain(lab)) {
    const figures = answer.objective === undefined ? /Change in the weights/ : /Dual residual/;
    const text = await solver.innerText();
    assert.match(text, answer.iterations === 1 ? /nothing to replay/ : figures, name);
    assert.equal(
      text.includes("proven bound"),
      answer.iterations > 1 && answer.gap !== undefined,
      name,
    );
    await assertMap(solver, answer, name);
    assert.doesNotMatch(await lab.page.locator(".why").innerText(), /NaN|undefined/, name);
  }
});

test("every method can join the compare row", async (t) => {
  const lab = await openLab(t);
  const state = await lab.state();
  for (const { name } of methods().filter(({ name }) => name !== state.method)) {
    if (!state.compare.includes(name))
      await lab.page.getByLabel("Add a method to compare").selectOption(name);
    const card = lab.page.locator(`[data-method="${name}"][aria-busy="false"]`);
    const answer = coldSolve({ ...state, method: name });
    assert.match(await card.innerText(), new RegExp(`${answer.label}\\b`));
    await assertMap(card, answer, name);
  }
});
