// Times dist/index.html, opened from disk. `npm run bench -- page:views,yale` runs those parts alone.
import { TaskError } from "../scripts/support/commands.js";
import { launchChromium } from "../tests/support/chromium.js";
import { measureLive } from "./page-live.js";
import { measureMemory } from "./page-memory.js";
import { measurePainting } from "./page-painting.js";
import { measureViews } from "./page-views.js";
import { measureYale } from "./page-yale.js";

const PARTS = new Map([
  ["views", measureViews],
  ["painting", measurePainting],
  ["live", measureLive],
  ["yale", measureYale],
  ["memory", measureMemory],
]);

/** @param {string[]} asked */
export async function measure(asked) {
  const names = asked.length > 0 ? asked : [...PARTS.keys()];
  const unknown = names.find((name) => !PARTS.has(name));
  if (unknown)
    throw new TaskError(`No part "${unknown}". Choose from ${[...PARTS.keys()].join(", ")}.`);
  const browser = await launchChromium();
  try {
    console.log(`\nThe page in Chromium ${browser.version()}`);
    for (const name of names) await PARTS.get(name)?.(browser);
  } finally {
    await browser.close();
  }
}
