import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchChromium } from "../support/chromium.js";
import { useWideFont } from "./wide-font.js";

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
/** Real photos try the page harder than the Studio does, so most tests open on them. */
const ON_SNAPSHOTS = `${PAGE}#lab=eJyrVipLLSrOzM9TsjKsBQAiNgSu`;

/** @typedef {[x: number, y: number]} Point Shares of the paint surface's width and height. */

/**
 * Shares one browser among a file's tests. Each test gets a page of its own, and fails if that
 * page logs an error.
 * @param {string[]} [flags] For Chromium.
 */
export function useBrowser(flags) {
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => (browser = await launchChromium(flags)));
  after(() => browser.close());

  /** @param {import("node:test").TestContext} t */
  return async function openLab(t, { url = ON_SNAPSHOTS, fontScale, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
    const lab = new LabPage(page);
    t.after(async () => {
      await page.close();
      assert.deepEqual(lab.errors, []);
    });
    await page.addInitScript(() => {
      globalThis.results = [];
      document.addEventListener("result", ({ detail }) => globalThis.results.push(detail));
    });
    await useWideFont(page, fontScale);
    await page.goto(url);
    await lab.settledAfter(0);
    return lab;
  };
}

/** The lab as its user meets it. */
class LabPage {
  /** @type {string[]} */
  errors = [];
  /** @type {string[]} */
  requests = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.canvas = page.locator('[part="canvas"]').first();
    this.verdict = page.locator('[part="verdict"]').first();
    this.residual = page.getByRole("img", { name: "Residual", exact: true }).first();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  state() {
    return this.page
      .locator("occlusion-lab")
      .first()
      .evaluate((lab) => lab.state);
  }

  results() {
    return this.page.evaluate(() => globalThis.results);
  }

  /** @param {import("playwright-core").Locator} canvas */
  pixels(canvas) {
    return canvas.evaluate((element) => element.toDataURL());
  }

  /** Waits until there are more than `count` results and the last one is settled. */
  async settledAfter(count) {
    const settled = (count) =>
      globalThis.results.length > count && globalThis.results.at(-1).settled;
    await this.page.waitForFunction(settled, count);
    return (await this.results()).at(-1);
  }

  /** Does something, and returns the settled result that follows. */
  async solve(action) {
    const count = (await this.results()).length;
    await action();
    await this.settledAfter(count);
    // A pause in a drag settles too, so that result may not be the one for the whole drag.
    await this.page.locator('[part="verdict"][aria-busy="false"]').first().waitFor();
    return (await this.results()).at(-1);
  }

  /** @param {string} name */
  press(name) {
    return this.solve(() => this.button(name).click());
  }

  /** @param {Point} point */
  async locate([x, y]) {
    const box = await this.canvas.boundingBox();
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  }

  /** @param {Point} point */
  async moveTo(point, steps = 1) {
    const { x, y } = await this.locate(point);
    await this.page.mouse.move(x, y, { steps });
  }

  /** @param {Point} from @param {Point} to */
  async stroke(from, ...path) {
    await this.moveTo(from);
    await this.page.mouse.down();
    for (const to of path) await this.moveTo(to, Math.ceil(8 / path.length));
    await this.page.mouse.up();
  }

  /** @param {Point} from @param {Point} to */
  drag(from, to) {
    return this.solve(() => this.stroke(from, to));
  }

  /** A long run's status, once it says `text`. @param {string} text */
  status(text) {
    return this.page.getByRole("status").filter({ hasText: text });
  }

  finished() {
    return this.status("Finished").waitFor({ timeout: 120_000 });
  }

  /** @param {string} name */
  tab(name) {
    return this.page.getByRole("tab", { name });
  }

  async openWhy() {
    await this.page.getByRole("button", { name: /^Why/ }).click();
    await this.page.locator(".convergence .key li").first().waitFor();
  }
}
