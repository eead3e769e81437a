/** What the page's benchmarks measure with. */
import { setTimeout as sleep } from "node:timers/promises";
import { TaskError } from "../scripts/support/commands.js";
import { allSettled, within } from "../tests/support/spied-lab.js";
import { median } from "./statistics.js";

const POINTER_HZ = 60;
const DRAG_SECONDS = 2;

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

/** @param {string} label @param {string} figures */
export function row(label, figures) {
  console.log(`  ${label.padEnd(36)} ${figures}`);
}

/** The median and the range. @param {number[]} values */
export function spread(values, digits = 0) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
}

/**
 * The main thread's longest task during `work`, in words, and the workers' processor milliseconds.
 * A trace sees tasks under 50 ms, which the page cannot, and tells working from waiting.
 * @param {Page} page @param {() => Promise<unknown>} work
 */
export async function traced(page, work) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel"] });
  await work();
  /** @type {{ traceEvents: TraceEvent[] }} */
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  /** @type {(thread: string, clock: "dur" | "tdur") => number[]} */
  const times = (thread, clock) =>
    traceEvents
      .filter(({ args }) => args?.name === thread)
      .flatMap(({ pid, tid }) => traceEvents.filter((task) => task.pid === pid && task.tid === tid))
      .filter(({ name }) => name === "ThreadControllerImpl::RunTask")
      .map((task) => (task[clock] ?? 0) / 1000);
  const [wall, processor] = [times("CrRendererMain", "dur"), times("CrRendererMain", "tdur")];
  if (wall.length === 0) throw new TaskError("The trace holds no tasks.");
  const most = (/** @type {number[]} */ all) => all.reduce((a, b) => Math.max(a, b)).toFixed(0);
  return {
    longest: `${most(wall)} ms (${most(processor)} of processor time)`,
    working: times("DedicatedWorker thread", "tdur").reduce((sum, time) => sum + time, 0),
  };
}

/** Presses the pointer, moves it at 60 Hz, and leaves it pressed. @param {Page} page @param {(progress: number) => [number, number]} path */
export async function drag(page, path) {
  await page.mouse.move(...path(0));
  await page.mouse.down();
  const start = performance.now();
  const ticks = POINTER_HZ * DRAG_SECONDS;
  const moves = [];
  for (let tick = 1; tick <= ticks; tick++) {
    await sleep(Math.max(0, start + (1000 * tick) / POINTER_HZ - performance.now()));
    // Not awaited: a hand does not wait for the page.
    moves.push(page.mouse.move(...path(tick / ticks)));
  }
  await Promise.all(moves);
}

/** @param {import("playwright-core").Locator} locator */
export async function boxOf(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new TaskError(`The page does not show ${String(locator)}.`);
  return box;
}

/** Paints a figure of eight, prints how the page kept up, and undoes it. @param {Page} page */
export async function reportPainting(page) {
  const { x, y, width, height } = await boxOf(page.locator('[part~="canvas"]'));
  const [worker] = page.workers();
  const count = () =>
    within(page, (spy) => ({
      results: spy.results,
      restored: spy.restored,
      time: performance.now(),
    }));
  await within(worker, (spy) => void (spy.solves = []));
  let [verdicts, restored, seconds] = [NaN, NaN, NaN];
  const { longest, working } = await traced(page, async () => {
    const before = await count();
    await drag(page, (progress) => [
      x + width * (0.5 + 0.3 * Math.sin(4 * Math.PI * progress)),
      y + height * (0.5 + 0.3 * Math.sin(2 * Math.PI * progress)),
    ]);
    const after = await count();
    restored = after.restored - before.restored;
    [verdicts, seconds] = [after.results - before.results, (after.time - before.time) / 1000];
  });
  row("verdicts a second while painting", (verdicts / seconds).toFixed(0));
  row("restored faces a second", (restored / seconds).toFixed(0));
  row("worker's processor ms a verdict", (working / verdicts).toFixed(1));
  row("solve in the worker, ms", spread(await within(worker, (spy) => spy.solves), 1));
  row("longest main-thread task", longest);
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await allSettled(page);
}

/**
 * The milliseconds from setting some of the lab's state to its settled verdict.
 * @param {Page} page @param {Record<string, unknown>} changes
 */
export function timeToVerdict(page, changes) {
  return within(
    page,
    async (spy, changes) => {
      const [{ results }, start] = [spy, performance.now()];
      spy.set(changes);
      await spy.until(() => spy.results > results && spy.result?.settled);
      return (spy.result?.time ?? NaN) - start;
    },
    changes,
  );
}
