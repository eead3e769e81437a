import { methods } from "occlusion-lab";
import { allSettled, openSpiedLab, within } from "../tests/support/spied-lab.js";
import { reportPainting, row, spread, timeToVerdict } from "./page-gauges.js";

const PROBES = [3, 31, 59, 87, 115];

/** @param {import("playwright-core").Browser} browser */
export async function measurePainting(browser) {
  const page = await openSpiedLab(browser);
  await allSettled(page);
  console.log("\nThe Studio, with msr, the compare row and a 60 Hz pointer");
  await reportPainting(page);
  console.log("\nThe same, moving the lamp");
  await within(page, (spy) => spy.set({ faces: "studio", tool: "lamp" }));
  await reportPainting(page);

  console.log(
    "\nFrom a new method to its settled verdict, then from a new face: median (range) ms",
  );
  await timeToVerdict(page, { compare: [], probe: 0 });
  for (const { name: method } of methods()) {
    const first = await timeToVerdict(page, { method });
    const times = [];
    for (const probe of PROBES) times.push(await timeToVerdict(page, { probe }));
    row(method, `${first.toFixed(0).padEnd(6)} ${spread(times)}`);
  }
  await page.close();
}
