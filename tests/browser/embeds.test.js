import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  LAB,
  QUIET_MS,
  SCRIPT,
  labIn,
  paintAndClassify,
  settled,
  until,
  useHosts,
} from "./hosts-page.js";

const { host, browser } = useHosts(["--js-flags=--expose-gc"]);
const GAP = '<div style="height: 3000px"></div>';

/** Runs in the page. It counts the workers' messages, and notes every wasm memory, weakly. */
function watchWork() {
  Object.assign(globalThis, { messages: 0, watched: [] });
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => globalThis.messages++);
    }
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    globalThis.watched.push(new WeakRef(made.instance.exports.memory));
    return made;
  };
}

async function collectGarbage(page) {
  for (const thread of [page, ...page.workers()])
    await thread.evaluate(() =>
      globalThis.gc({ type: "major", execution: "async", flavor: "last-resort" }),
    );
}

/** Only a trace tells which of Chromium's renderers holds a page. */
async function rendererOf(page) {
  await browser().startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const { traceEvents } = JSON.parse(await browser().stopTracing());
  const { args } = traceEvents.find(({ name }) => name === "TracingStartedInBrowser");
  return args.data.frames.find(({ url }) => url === page.url()).processId;
}

/**
 * A renderer's megabytes in RAM. Its `own` are the heaps, the DOM, the worker and both wasm
 * instances. Those `shared` are the cache of drawn tiles, which scrolling any long page fills.
 */
async function memoryOf(page, renderer) {
  for (let round = 0; round < 2; round++) {
    await collectGarbage(page);
    await sleep(QUIET_MS);
  }
  const status = readFileSync(`/proc/${renderer}/status`, "utf8");
  const read = (field) => (new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1] * 1024) / 1e6;
  return { own: read("RssAnon"), shared: read("RssShmem") };
}

async function addAndSolve(page, probe) {
  const markup = `<occlusion-lab probe="${probe}"></occlusion-lab>`;
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), markup);
  // Not by locator, whose script in the page would be measured too.
  await page.evaluate(() => document.body.lastElementChild.scrollIntoView());
  await until(() =>
    page.evaluate(() => {
      const { lastResult, shadowRoot } = document.body.lastElementChild;
      return lastResult?.settled && !shadowRoot.querySelector('[aria-busy="true"]');
    }),
  );
}

const skip = process.platform !== "linux" && "reads memory from Linux's /proc";

test("ten labs take under twice the memory of one, and give it back", { skip }, async (t) => {
  const page = await host(t, `<body>${SCRIPT}`, { prepare: watchWork });
  const renderer = await rendererOf(page);
  const measure = async (name) => {
    const { own, shared } = await memoryOf(page, renderer);
    t.diagnostic(`${name}: ${own.toFixed(0)} MB own, ${shared.toFixed(0)} MB shared`);
    return { own, whole: own + shared };
  };
  const empty = await measure("no lab");
  await addAndSolve(page, 0);
  const one = await measure("one lab");
  for (let probe = 1; probe < 10; probe++) await addAndSolve(page, probe * 10);
  const ten = await measure("ten labs");
  const added = ({ own }) => own - empty.own;
  assert.ok(ten.whole < 2 * one.whole);
  assert.ok(added(ten) < 2 * added(one));

  const watched = await page.evaluate(() => {
    const labs = [...document.querySelectorAll("occlusion-lab")];
    labs.forEach((lab) => lab.remove());
    return globalThis.watched.push(...labs.map((lab) => new WeakRef(lab)));
  });
  assert.equal(watched, 11, "ten labs, and one wasm memory among them");
  await until(async () => {
    if (page.workers().length > 0) return false;
    await collectGarbage(page);
    return page.evaluate(() => globalThis.watched.every((each) => !each.deref()));
  });
  assert.ok(added(await measure("removed")) < added(ten) / 2);

  await page.evaluate((markup) => (document.body.innerHTML = markup), LAB);
  await paintAndClassify(labIn(page));
});

test("off screen a lab does not start, and a run pauses until it is back", async (t) => {
  const markup = `${GAP}<occlusion-lab view="measure"></occlusion-lab>${GAP}${SCRIPT}`;
  const page = await host(t, markup, { prepare: watchWork });
  const messages = () => page.evaluate(() => globalThis.messages);
  const done = () => page.getByRole("progressbar").evaluate(({ value }) => value);
  await sleep(QUIET_MS);
  assert.deepEqual([page.workers(), await page.evaluate(() => globalThis.watched)], [[], []]);

  await labIn(page).scrollIntoViewIfNeeded();
  await until(done);
  await page.evaluate(() => scrollTo(0, 0));
  await sleep(2 * QUIET_MS);
  const paused = { messages: await messages(), done: await done(), workers: page.workers() };
  // Longer than a silent worker is given before it is taken for dead.
  await sleep(3000);
  assert.deepEqual(
    { messages: await messages(), done: await done(), workers: page.workers() },
    paused,
  );

  await labIn(page).scrollIntoViewIfNeeded();
  assert.ok((await until(async () => (await done()) !== paused.done && done())) > paused.done);
});

test("a lab that is scrolled far away keeps its height, and its place in the tab order", async (t) => {
  const page = await host(t, `${LAB}${GAP}<input>${SCRIPT}`);
  const lab = labIn(page);
  await settled(lab);
  await sleep(QUIET_MS);
  const { height } = await lab.boundingBox();
  await page.locator("body > input").focus();
  await sleep(QUIET_MS);
  assert.equal((await lab.boundingBox()).height, height);
  await page.keyboard.press("Shift+Tab");
  assert.ok(await lab.evaluate((element) => document.activeElement === element));
});

test("a lab that is moved in its page keeps its paint, and goes on working", async (t) => {
  const page = await host(t, LAB + SCRIPT);
  const lab = labIn(page);
  await settled(lab);
  await lab.getByRole("button", { name: "Clear", exact: true }).click();
  await lab.evaluate((element) => document.body.append(element));
  // By now the first stay's share in the module has been given back.
  await sleep(3 * QUIET_MS);
  assert.equal((await settled(lab)).covered, 0);
  await paintAndClassify(lab);
});
