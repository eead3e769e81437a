import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../support/chromium.js";
import { useWideFont } from "./wide-font.js";
import { serve } from "../support/site.js";
import { coldSolve, fingerprint } from "./cold-solve.js";

export const SCRIPT = '<script src="/dist/occlusion-lab.js"></script>';
export const LAB = "<occlusion-lab></occlusion-lab>";
/** Long enough for work that should not happen to show itself. */
export const QUIET_MS = 600;

/** Runs in the page, and keeps each lab's last result. */
export function recordResults() {
  const record = ({ target, detail }) => (target.lastResult = detail);
  document.addEventListener("result", record);
}

/** Asks until the answer is truthy. It needs no `eval` in the page, which a policy may forbid. */
export async function until(ask, timeout = 30_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Timed out waiting for ${ask}`);
}

/**
 * Shares one browser among a file's tests. A test fails if its page throws.
 * @param {string[]} [flags] For Chromium.
 */
export function useHosts(flags) {
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => (browser = await launchChromium(flags)));
  after(() => browser.close());

  /** @param {import("node:test").TestContext} t @param {string} url */
  async function visit(t, url, { prepare, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    t.after(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });
    // An exported notebook asks for MathJax and the like.
    const isRemote = ({ protocol, hostname }) => /^http/.test(protocol) && hostname !== "127.0.0.1";
    await page.route(isRemote, (route) => route.abort());
    await page.addInitScript(recordResults);
    await useWideFont(page);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    return page;
  }

  /** Serves a page with this markup, and visits it. */
  async function host(t, markup, { files, headers, ...options } = {}) {
    const page = { body: `<!doctype html>${markup}`, headers };
    return visit(t, `${await serve(t, { "host.html": page, ...files })}/host.html`, options);
  }

  return { visit, host, browser: () => browser };
}

/** The first lab in a page or frame. */
export function labIn(scope) {
  return scope.locator("occlusion-lab").first();
}

/** The result that a lab has come to rest on, once it is for more paint than `covered`. */
export function settled(lab, covered = -1) {
  const ask = (element, covered) => {
    const { lastResult, shadowRoot } = element;
    const atRest = shadowRoot?.querySelector('[part="verdict"][aria-busy="false"]');
    return atRest && lastResult?.settled && lastResult.covered > covered && lastResult;
  };
  return until(() => lab.evaluate(ask, covered));
}

/** A stroke across the forehead, in shares of the face. */
export const STROKE = { from: [0.15, 0.15], to: [0.85, 0.2] };

/** Where a share of this box is in the window. */
export function within(box, [x, y]) {
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

export async function byMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

export async function byFinger(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}

/** The last mark is `STROKE`, and the result and the verdict's words are the API's for the state. */
export function assertClassified({ state, result, verdict }) {
  const { points } = state.marks.at(-1);
  const asked = [...STROKE.from, ...STROKE.to];
  const painted = [...points[0], ...points.at(-1)];
  const isUnderPointer = painted.every((share, index) => Math.abs(share - asked[index]) < 0.02);
  assert.ok(isUnderPointer, `the stroke ran ${painted}, not ${asked}`);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(state)));
  assert.match(verdict, new RegExp(result.label, "i"));
}

/** @param {import("playwright-core").Locator} lab */
export async function paintAndClassify(lab, drag = byMouse) {
  await lab.scrollIntoViewIfNeeded();
  const { covered } = await settled(lab);
  const canvas = lab.locator('[part="canvas"]');
  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  await drag(lab.page(), within(box, STROKE.from), within(box, STROKE.to));
  const result = await settled(lab, covered);
  const state = await lab.evaluate(({ state }) => state);
  assertClassified({ state, result, verdict: await lab.locator('[part="verdict"]').textContent() });
}
