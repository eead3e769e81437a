import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Runs axe-core's usual rules, and WCAG 2.2's on the size of targets, on the page as it stands.
 * @param {import("playwright-core").Page} page
 * @param {string} [except] A selector within the lab.
 */
export async function assertAccessible(page, except) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  const findings = await page.evaluate(async (except) => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await globalThis.axe.run(
      { exclude: except ? [{ fromShadowDom: ["occlusion-lab", except] }] : [] },
      { rules, resultTypes: ["violations"] },
    );
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, except);
  assert.deepEqual(findings, []);
}
