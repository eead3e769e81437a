import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { TaskError } from "../scripts/support/commands.js";
import { inProject } from "../scripts/support/paths.js";
import { launchChromium } from "../tests/support/chromium.js";
import { median } from "./statistics.js";

const VISITS = 5;
const POINTER_HZ = 60;
const DRAG_SECONDS = 3;

/** @typedef {import("playwright-core").Page} Page */

/** Times dist/index.html, opened from disk in Chromium. */
export async function measure() {
  const browser = await launchChromium();
  try {
    const [openings, rates] = /** @type {number[][]} */ ([[], []]);
    for (let visit = 0; visit < VISITS; visit++) {
      // Each page gets a context of its own, and so no cached code.
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      openings.push(await millisecondsToFirstVerdict(page));
      rates.push(await verdictsPerSecond(page));
      await page.close();
    }
    console.log(
      `\nPage: Chromium ${browser.version()}, from disk, median (range) of ${VISITS} visits`,
    );
    console.log(`Navigation to first verdict    ${summarise(openings)} ms`);
    console.log(
      `Verdicts while painting        ${summarise(rates)} a second, pointer at ${POINTER_HZ} Hz`,
    );
  } finally {
    await browser.close();
  }
}

/** @param {Page} page */
async function millisecondsToFirstVerdict(page) {
  await page.addInitScript(() => addEventListener("result", () => performance.mark("verdict")));
  await page.goto(pathToFileURL(inProject("dist/index.html")).href);
  await page.waitForFunction(() => performance.getEntriesByName("verdict").length > 0);
  return page.evaluate(() => performance.getEntriesByName("verdict")[0].startTime);
}

/** @param {Page} page */
async function verdictsPerSecond(page) {
  const box = await page.locator('[part~="canvas"]').boundingBox();
  if (!box) throw new TaskError("The page shows no paint surface.");
  /** @type {(progress: number) => [number, number]} */
  const figureOfEight = (progress) => [
    box.x + box.width * (0.5 + 0.3 * Math.sin(4 * Math.PI * progress)),
    box.y + box.height * (0.5 + 0.3 * Math.sin(2 * Math.PI * progress)),
  ];

  await page.mouse.move(...figureOfEight(0));
  await page.mouse.down();
  const began = await page.evaluate(() => performance.now());
  const start = performance.now();
  const ticks = POINTER_HZ * DRAG_SECONDS;
  const moves = [];
  for (let tick = 1; tick <= ticks; tick++) {
    await sleep(Math.max(0, start + (1000 * tick) / POINTER_HZ - performance.now()));
    // Not awaited: a hand does not wait for the page.
    moves.push(page.mouse.move(...figureOfEight(tick / ticks)));
  }
  await Promise.all(moves);
  await page.mouse.up();

  const times = await page.evaluate(() =>
    performance.getEntriesByName("verdict").map((mark) => mark.startTime),
  );
  const during = times.filter((time) => time > began && time <= began + 1000 * DRAG_SECONDS);
  return during.length / DRAG_SECONDS;
}

/** @param {number[]} values */
function summarise(values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(0)} (${least.toFixed(0)} to ${most.toFixed(0)})`;
}
