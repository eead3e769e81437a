import { allSettled, openSpiedLab, within } from "../tests/support/spied-lab.js";
import { boxOf, drag, row, spread, traced } from "./page-gauges.js";

const VISITS = 3;

/** What shows that a view is there, and that it has begun to answer. */
const VIEWS = [
  { view: "recognise", shown: ".surface", answer: [".ranking"] },
  { view: "recover", shown: ".recover .surface", answer: [".reconstruction .status", "Error"] },
  { view: "measure", shown: ".measure", answer: [".run .value", "trials"] },
  { view: "lesson", shown: ".lesson", answer: [".lesson .badge"] },
];

/** The first view is timed from navigation, and the others from a click on their tab. @param {import("playwright-core").Browser} browser */
export async function measureViews(browser) {
  const times = VIEWS.map(() => /** @type {number[][]} */ ([]));
  for (let visit = 1; visit <= VISITS; visit++) {
    const page = await openSpiedLab(browser);
    for (const [index, view] of VIEWS.entries()) {
      times[index]?.push(await within(page, open, { ...view, isFirst: index === 0 }));
      // Its solves would go ahead of the next view's.
      if (index === 0) await allSettled(page);
      if (view.view === "recover") await recovered(page);
    }
    await page.close();
  }
  console.log(`\nEach view's first paint and first answer: median (range) ms of ${VISITS} visits`);
  for (const [index, { view }] of VIEWS.entries()) {
    const column = (/** @type {number} */ at) =>
      spread(times[index]?.map((pair) => pair[at] ?? NaN) ?? []);
    row(view, `${column(0).padEnd(22)} ${column(1)}`);
  }
  await reportRankSlider(browser);
}

/** @param {import("playwright-core").Page} page */
function recovered(page) {
  return within(page, (spy) => spy.until(() => spy.find(".run b", "Finished")));
}

/** Runs in the page. @param {import("../tests/support/spied-lab.js").Spy} spy @param {(typeof VIEWS)[number] & { isFirst: boolean }} view */
async function open(spy, { view, shown, answer: [selector = "", text], isFirst }) {
  const start = isFirst ? 0 : performance.now();
  if (!isFirst) spy.find(`#${view}-tab`)?.click();
  const painted = async (/** @type {() => unknown} */ holds) => {
    await spy.until(holds);
    await spy.painted();
    return performance.now() - start;
  };
  return Promise.all([painted(() => spy.find(shown)), painted(() => spy.find(selector, text))]);
}

/** @param {import("playwright-core").Browser} browser */
async function reportRankSlider(browser) {
  const page = await openSpiedLab(browser);
  await page.getByRole("tab", { name: "Recover" }).click();
  await recovered(page);
  const { x, y, width, height } = await boxOf(page.getByRole("slider", { name: "Cut to rank" }));
  const slide = () => drag(page, (progress) => [x + width * progress, y + height / 2]);
  row("longest task, sliding Recover's rank", (await traced(page, slide)).longest);
  await page.close();
}
