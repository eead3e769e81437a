import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/support/browsers.js";
import { inProject } from "../../scripts/support/paths.js";
import { STROKE, assertClassified, byMouse, recordResults, settled, within } from "./hosts-page.js";
import { NAMED_GONE_AND_BACK, sayingsOnFilm } from "./live-film.js";

const executablePath = findFirefox();
const skip =
  !executablePath && "needs Firefox (`apt install firefox-esr`), or FIREFOX set to its path";

test(
  "Firefox paints and classifies from disk, in a worker, and follows a face on film",
  { skip },
  async (t) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 720 },
      extraPrefsFirefox: { "network.dns.disabled": true },
      timeout: 120_000,
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(recordResults);
    await page.evaluateOnNewDocument(() => {
      globalThis.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener("message", ({ data }) => (globalThis.replied ||= "reply" in data));
        }
      };
    });
    await page.goto(pathToFileURL(inProject("dist/index.html")).href);

    const lab = await page.$("occlusion-lab");
    const { covered } = await settled(lab);
    const box = await (await lab.$('>>> [part="canvas"]')).boundingBox();
    await byMouse(page, within(box, STROKE.from), within(box, STROKE.to));
    assertClassified({
      result: await settled(lab, covered),
      state: await lab.evaluate(({ state }) => state),
      verdict: await lab.$eval('>>> [part="verdict"]', ({ textContent }) => textContent),
    });
    assert.equal(await page.evaluate(() => globalThis.replied), true);
    await lab.evaluate((it) => void (it.marks = []));
    assert.match(await sayingsOnFilm(page), NAMED_GONE_AND_BACK);
    assert.deepEqual(errors, []);
  },
);
