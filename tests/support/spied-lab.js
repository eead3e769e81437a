/** The built page with a spy in each of its threads, for the benchmarks and the memory test. */
import { pathToFileURL } from "node:url";
import { inProject } from "../../scripts/support/paths.js";

/** @typedef {import("playwright-core").Page} Page */
/**
 * @typedef {object} Spy
 * @property {WebAssembly.Memory} [memory] This thread's wasm memory.
 * @property {{ settled: boolean, time: number }} [result] The latest `result` event's detail, and when it came.
 * @property {number} results How many there have been.
 * @property {number} restored How many restored faces have been drawn.
 * @property {number[]} solves In a worker, the milliseconds from each request for the main method to its reply.
 * @property {(selector: string, text?: string) => HTMLElement | undefined} find Looks inside the lab.
 * @property {(properties: object) => void} set Sets the lab's properties.
 * @property {() => Promise<unknown>} painted Waits until the next frame has been drawn.
 * @property {(holds: () => unknown) => Promise<number>} until Gives the time at which it first holds.
 */
/** @typedef {{ spy: Spy }} Spied */

/** Runs in the page, and passes itself on to each worker. */
function plantSpy() {
  /** @type {Spy} */
  const spy = {
    results: 0,
    restored: 0,
    solves: [],
    find(selector, text = "") {
      const all = document.querySelector("occlusion-lab")?.shadowRoot?.querySelectorAll(selector);
      const found = Array.from(all ?? []).find(({ textContent }) => textContent?.includes(text));
      return /** @type {HTMLElement | undefined} */ (found);
    },
    set: (properties) =>
      void Object.assign(document.querySelector("occlusion-lab") ?? {}, properties),
    painted: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    async until(holds) {
      const deadline = performance.now() + 120_000;
      while (!holds()) {
        if (performance.now() > deadline) throw new Error(`Gave up waiting for ${String(holds)}`);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return performance.now();
    },
  };
  Object.assign(globalThis, { spy });
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(
      /** @type {BufferSource} */ bytes,
      /** @type {WebAssembly.Imports} */ imports,
    ) {
      const made = await instantiate(bytes, imports);
      spy.memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
      return made;
    },
  });

  if ("document" in globalThis) {
    addEventListener("result", (event) => {
      spy.result = { .../** @type {CustomEvent} */ (event).detail, time: performance.now() };
      spy.results++;
    });
    const pen = CanvasRenderingContext2D.prototype;
    const { putImageData } = pen;
    /** @this {CanvasRenderingContext2D} @param {ImageData} image */
    pen.putImageData = function (image) {
      spy.restored += Number(!!this.canvas.closest(".restored"));
      putImageData.bind(this)(image, 0, 0);
    };
    const { createObjectURL } = URL;
    URL.createObjectURL = (source) => {
      if (!(source instanceof Blob) || source.type !== "text/javascript")
        return createObjectURL(source);
      return createObjectURL(new Blob([`(${String(plantSpy)})();`, source], { type: source.type }));
    };
    return;
  }
  let asked = { ticket: NaN, time: NaN };
  addEventListener("message", ({ data: { channel, ticket } }) => {
    if (channel === "main") asked = { ticket, time: performance.now() };
  });
  const post = postMessage;
  Object.assign(globalThis, {
    postMessage(/** @type {{ type: string, ticket?: number }} */ report) {
      if (report.type === "reply" && report.ticket === asked.ticket) {
        if (spy.solves.push(performance.now() - asked.time) > 1000) spy.solves.shift();
      }
      post(report);
    },
  });
}

/** A page with a context of its own, and so no cached code. @param {import("playwright-core").Browser} browser */
export async function openSpiedLab(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(plantSpy);
  await page.goto(pathToFileURL(inProject("dist/index.html")).href);
  return page;
}

/**
 * Runs `work` in a thread, with that thread's spy.
 * @template Given, Result
 * @param {Page | import("playwright-core").Worker | undefined} thread
 * @param {(spy: Spy, given: Given) => Result} work
 * @param {Given} [given]
 * @returns {Promise<Awaited<Result>>}
 */
export function within(thread, work, given) {
  if (!thread) throw new Error("The page has no worker.");
  return /** @type {Page} */ (thread).evaluate(`(${String(work)})(spy, ${JSON.stringify(given)})`);
}

/** Waits for the main method and the compare row. @param {Page} page */
export function allSettled(page) {
  return within(page, (spy) => spy.until(() => spy.result && !spy.find('[aria-busy="true"]')));
}

/** Drops files and folders from the disk, as the system does. @param {Page} page @param {string[]} files */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}
