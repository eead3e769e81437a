import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { coldSolve, fingerprint } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();
const SCRIPT = `<script src="${new URL("../../dist/occlusion-lab.js", import.meta.url)}"></script>`;
const LAB = "<occlusion-lab></occlusion-lab>";

/** @param {import("node:test").TestContext} t @param {string} markup */
function hostPage(t, markup) {
  const folder = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "host.html");
  writeFileSync(path, `<!doctype html><meta charset="utf-8">${markup}`);
  return pathToFileURL(path).href;
}

test("a killed worker restarts, and answers with the marks kept", async (t) => {
  const lab = await openLab(t);
  await lab.drag([0.1, 0.1], [0.9, 0.1]);
  const before = await lab.state();
  const [worker] = lab.page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);

  const result = await lab.drag([0.1, 0.9], [0.9, 0.9]);
  const after = await lab.state();
  assert.deepEqual(after.marks.slice(0, -1), before.marks);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(after)));
  assert.equal(lab.page.workers().length, 1);
});

test("where workers are forbidden, the page solves on its own thread", async (t) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  const lab = await openLab(t, { url: hostPage(t, policy + LAB + SCRIPT) });
  const result = await lab.drag([0.1, 0.1], [0.9, 0.1]);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(await lab.state())));
  assert.equal(lab.page.workers().length, 0);
  lab.errors = lab.errors.filter((error) => !error.includes("worker-src"));
});

test("two labs keep their own state and share a worker, which ends with the last", async (t) => {
  const lab = await openLab(t, { url: hostPage(t, LAB + LAB + SCRIPT + SCRIPT) });
  await lab.settledAfter(1);
  const [worker, ...others] = lab.page.workers();
  assert.deepEqual(others, []);

  const labs = lab.page.locator("occlusion-lab");
  await lab.drag([0.1, 0.1], [0.9, 0.1]);
  const [first, second] = await labs.evaluateAll((all) =>
    all.map(({ state }) => state.marks.length),
  );
  assert.equal(first, second + 1);

  await labs.last().evaluate((element) => element.remove());
  await lab.press("Undo");
  assert.deepEqual(lab.page.workers(), [worker]);
  await Promise.all([worker.waitForEvent("close"), labs.evaluate((element) => element.remove())]);
});
