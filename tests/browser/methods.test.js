import assert from "node:assert/strict";
import { test } from "node:test";
import { methods } from "../../dist/api.js";
import { coldSolve, fingerprint } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

function chooseMethod(lab, name) {
  return lab.solve(() => lab.page.getByLabel("Method", { exact: true }).selectOption(name));
}

function compared(lab, name) {
  return lab.page.locator(`[data-method="${name}"][aria-busy="false"]`);
}

test("the compare row opens with SRC mistaken, and follows the painting", async (t) => {
  const lab = await openLab(t);
  assert.match(await compared(lab, "src").innerText(), /Wrong|Can’t tell/);
  const residual = await lab.pixels(compared(lab, "src").locator("canvas"));

  await lab.press("Clear");
  const state = await lab.state();
  for (const method of ["src", "tnmr", "lga"]) {
    const { label } = coldSolve({ ...state, method });
    assert.match(await compared(lab, method).innerText(), new RegExp(`${label}\\b`));
  }
  assert.notEqual(await lab.pixels(compared(lab, "src").locator("canvas")), residual);
});

test("a compared method can be removed, added and made the main one", async (t) => {
  const lab = await openLab(t);
  await lab.button("Remove SRC").click();
  assert.equal(await lab.button("SRC").count(), 0);
  await lab.page.getByLabel("Add a method to compare").selectOption("src");
  assert.equal((await lab.press("SRC")).method, "src");
  assert.match(await lab.verdict.innerText(), /this is Person 8/i);
  assert.match(await compared(lab, "msr").innerText(), /Right/);
});

test("a face that is painted out is given no name", async (t) => {
  const lab = await openLab(t);
  await lab.button("Block").click();
  await lab.drag([0.5, 0.005], [-0.1, 1.1]);
  const result = await lab.drag([0.4, 0.005], [1.1, 1.1]);
  assert.equal(result.confident, false);
  assert.match(await lab.verdict.innerText(), /Can’t tell\s+The face is covered/);
  assert.doesNotMatch(await lab.verdict.innerText(), /Person/);
  await lab.page.getByRole("button", { name: /^Why/ }).click();
  await lab.page.locator(".rivals.void").waitFor();
  assert.equal(await lab.page.locator(".ranking, .heaviest .winner").count(), 0);
});

test("moving λ solves again with its new value", async (t) => {
  const lab = await openLab(t);
  const [opening] = await lab.results();
  const lambda = lab.page.locator('[data-parameter="lambda"] input');
  const result = await lab.solve(() => lambda.press("PageUp"));
  assert.ok(result.objective > opening.objective);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(await lab.state())));
});

test("every choice of every method can be made", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  for (const { name: method, parameters } of methods().toReversed()) {
    await chooseMethod(lab, method);
    for (const { name, choices } of parameters.filter(({ choices, when }) => choices && !when)) {
      const menu = lab.page.locator(`[data-parameter="${name}"] select`);
      for (const { value } of choices.toReversed()) {
        const result = await lab.solve(() => menu.selectOption(value));
        const state = await lab.state();
        assert.equal(state.parameters[name], value);
        assert.deepEqual(fingerprint(result), fingerprint(coldSolve(state)));
      }
    }
  }
});

test("each preset says how it really ends", async (t) => {
  const words = {
    converged: /^Converged/,
    "iteration-limit": /^Not converged/,
    diverged: /^Diverged/,
  };
  const lab = await openLab(t);
  await lab.openWhy();
  const opening = await lab.state();
  const statuses = [];
  for (const { name, title } of methods().find(({ name }) => name === "msr").presets) {
    const result = await lab.press(title);
    const expected = coldSolve({ ...opening, parameters: { preset: name } });
    assert.deepEqual(fingerprint(result), fingerprint(expected));
    const status = await lab.page.locator(".status").innerText();
    assert.match(status, words[result.status]);
    assert.equal(
      (await lab.verdict.innerText()).includes("every coefficient zero"),
      expected.coefficients.every((value) => value === 0),
    );
    await lab.page.locator(".progress", { hasText: status }).waitFor();
    statuses.push(result.status);
  }
  assert.ok(statuses.some((status) => status !== "converged"));
  assert.equal((await lab.press("Defaults")).status, "converged");
});
