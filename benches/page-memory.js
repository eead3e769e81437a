import { setTimeout as sleep } from "node:timers/promises";
import { inProject } from "../scripts/support/paths.js";
import { allSettled, drop, openSpiedLab } from "../tests/support/spied-lab.js";
import { megabytes, scribble, swapGalleries } from "../tests/support/wear.js";
import { reportPainting, row, timeToVerdict, traced } from "./page-gauges.js";

/** Long enough for the attribute and the address to be written. */
const REST_MS = 2000;

/** @param {import("playwright-core").Browser} browser */
export async function measureMemory(browser) {
  const page = await openSpiedLab(browser);
  await allSettled(page);
  console.log("\nLong use: MB of main heap, main wasm and worker wasm, and ms a pointer move");
  const report = async (/** @type {string} */ label, /** @type {number[]} */ ...move) => {
    const sizes = Object.values(await megabytes(page)).map((size) => size.toFixed(1));
    const figures = [...sizes, ...move.map((time) => time.toFixed(2))];
    row(label, figures.map((figure) => figure.padStart(7)).join(""));
  };

  await drop(page, inProject("faces/probes.zip"));
  await swapGalleries(page, 10);
  await report("10 gallery swaps");
  await swapGalleries(page, 100);
  await report("100 more");
  await report("1,000 strokes", await scribble(page, 1000));
  await scribble(page, 8000);
  await report("10,000 strokes", await scribble(page, 1000));

  console.log("\nWith those 10,000 strokes on the face");
  await reportPainting(page);
  row("longest task in the rest that follows", (await traced(page, () => sleep(REST_MS))).longest);
  row("another face, to its verdict, ms", (await timeToVerdict(page, { probe: 40 })).toFixed(0));
  await page.close();
}
