import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, methods, norms, paint } from "occlusion-lab";

const load = (path) => Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);
const gallery = load("gallery.zip");
const probes = load("probes.zip").pictures();
const scarf = [{ kind: "scarf", at: [0.5, 0.7] }];

/** The norm that a score's formula names. */
function normIn(formula, picture) {
  const { l2, nuclear } = norms(picture);
  if (/‖_\{[*r]\}$/.test(formula)) return nuclear;
  return formula.endsWith("‖_{2}") ? l2 : l2 ** 2;
}

for (const { name: method, score, reading, parameters } of methods()) {
  const rule = parameters.find(({ name }) => name === "rule");

  test(`${method}'s scores are the stated norm of the pictures that explain them`, () => {
    assert.ok(score && reading);
    if (rule) assert.equal(score, rule.choices.find(({ value }) => value === rule.default).formula);
    for (const { value, formula } of rule?.choices ?? [{ formula: score }]) {
      for (const probe of [probes[28].image, paint(probes[76].image, scarf).picture]) {
        const solver = gallery.start(probe, { method, rule: value, verify: false });
        while (solver.step());
        const { classes, extent } = solver.explain();
        solver.dispose();
        for (const { score, measured } of classes) {
          const found = normIn(formula, measured);
          assert.ok(Math.abs(found / score - 1) < 2e-3, `${found} for a score of ${score}`);
        }
        const shown = classes.slice(0, 2).flatMap(({ measured }) => [...measured.data]);
        assert.equal(extent, Math.max(...shown.map(Math.abs)));
      }
    }
  });
}
