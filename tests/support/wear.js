/** Long use of a spied lab, and the memory that it leaves. */
import { allSettled, within } from "./spied-lab.js";

/** @typedef {import("playwright-core").Page} Page */

/** Megabytes in use once the garbage is collected. @param {Page} page */
export async function megabytes(page) {
  await allSettled(page);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  const wasm = (/** @type {Parameters<typeof within>[0]} */ thread) =>
    within(thread, (spy) => (spy.memory?.buffer.byteLength ?? NaN) / 1e6);
  return {
    heap: (usedSize + backingStorageSize) / 1e6,
    mainWasm: await wasm(page),
    workerWasm: await wasm(page.workers()[0]),
  };
}

/**
 * Makes short strokes of three points, and lets the answers settle after every hundred.
 * @param {Page} page @param {number} count
 * @returns The mean milliseconds that the page takes to handle a pointer's move.
 */
export function scribble(page, count) {
  return within(
    page,
    async (spy, count) => {
      const surface = spy.find(".surface");
      if (!surface) throw new Error("The page shows no paint surface.");
      const box = surface.getBoundingClientRect();
      const { left, top, width, height } = box;
      // With no frame between these events, each would force a layout, as a real one does not.
      surface.getBoundingClientRect = () => box;
      let moving = 0;
      for (let stroke = 1; stroke <= count; stroke++) {
        const [x = 0, y = 0] = [0.7549, 0.5698].map((step) => (stroke * step) % 1);
        const point = (/** @type {string} */ type, /** @type {number} */ along) => {
          const at = { clientX: left + width * (0.8 * x + along), clientY: top + 0.3 * height * y };
          surface.dispatchEvent(new PointerEvent(type, { pointerId: 1, ...at }));
        };
        point("pointerdown", 0);
        const start = performance.now();
        point("pointermove", 0.05);
        point("pointermove", 0.1);
        moving += performance.now() - start;
        point("pointerup", 0.1);
        if (stroke % 100 > 0 && stroke < count) continue;
        const { results } = spy;
        await spy.until(() => spy.results > results && spy.result?.settled);
      }
      Reflect.deleteProperty(surface, "getBoundingClientRect");
      return moving / (2 * count);
    },
    count,
  );
}

/**
 * Goes back and forth between the built-in faces and those that have been dropped on the page.
 * @param {Page} page @param {number} count An even number, so that it ends on the built-in faces.
 */
export function swapGalleries(page, count) {
  return within(
    page,
    async (spy, count) => {
      for (let swap = 0; swap < count; swap++) {
        const words = swap % 2 === 0 ? "Use these pictures" : "Back to the built-in faces";
        if (!spy.find("dialog[open]")) spy.find('[part="pictures"]')?.click();
        await spy.until(() => spy.find("dialog[open] button", words));
        const { results } = spy;
        spy.find("dialog[open] button", words)?.click();
        await spy.until(() => spy.results > results && !spy.find('[aria-busy="true"]'));
      }
    },
    count,
  );
}
