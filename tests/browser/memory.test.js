import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/chromium.js";
import { allSettled, drop, openSpiedLab, within } from "../support/spied-lab.js";
import { megabytes, scribble, swapGalleries } from "../support/wear.js";
import { coldSolve, fingerprint } from "./cold-solve.js";
import { facesOf, folderOf, pgm } from "./pictures-page.js";

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
async function open(t) {
  const page = await openSpiedLab(browser);
  t.after(() => page.close());
  await allSettled(page);
  return page;
}

/** @param {Record<string, number>} limits Megabytes. */
async function assertGrowth(page, work, limits) {
  const before = await megabytes(page);
  await work();
  const after = await megabytes(page);
  for (const [name, limit] of Object.entries(limits)) {
    assert.ok(after[name] - before[name] < limit, `${name}: ${before[name]} to ${after[name]} MB`);
  }
}

/** The page draws only the newest marks, and the API all of them. Returns how many there are. */
async function assertPaintedAsAtOnce(page) {
  await allSettled(page);
  const state = JSON.parse(
    await page.locator("occlusion-lab").evaluate((lab) => JSON.stringify(lab.state)),
  );
  const result = await within(page, (spy) => spy.result);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(state)));
  return state.marks.length;
}

test("ten thousand strokes take no memory but that of the marks and a hundred undos", async (t) => {
  const page = await open(t);
  await scribble(page, 1000);
  await assertGrowth(page, () => scribble(page, 9000), { heap: 10, mainWasm: 1, workerWasm: 1 });
  assert.equal(await assertPaintedAsAtOnce(page), 10_001);
  await page.waitForFunction(
    () => {
      const text = document.querySelector("occlusion-lab").getAttribute("state");
      return JSON.parse(text).marks.length === 10_001;
    },
    null,
    { polling: 200 },
  );
});

test("erasing, undoing and painting on give the picture that the marks describe", async (t) => {
  const page = await open(t);
  const press = (name, times = 1) =>
    page.getByRole("button", { name, exact: true }).evaluate((button, times) => {
      for (let time = 0; time < times; time++) button.click();
    }, times);
  await scribble(page, 140);
  await press("Eraser");
  await scribble(page, 15);
  assert.equal(await assertPaintedAsAtOnce(page), 156);
  await press("Undo", 120);
  assert.equal(await assertPaintedAsAtOnce(page), 56);
  await press("Redo", 3);
  await scribble(page, 7);
  assert.equal(await assertPaintedAsAtOnce(page), 66);
});

test("a very long drag goes on as a new mark, and is undone as one", async (t) => {
  const page = await open(t);
  await within(page, (spy) => {
    const surface = spy.find(".surface");
    const { left, top } = surface.getBoundingClientRect();
    ["down", ...Array(1200).fill("move"), "up"].forEach((type, at) => {
      const place = { clientX: left + 20 + 10 * (at % 20), clientY: top + at / 20 };
      surface.dispatchEvent(new PointerEvent(`pointer${type}`, { pointerId: 1, ...place }));
    });
  });
  assert.equal(await assertPaintedAsAtOnce(page), 4);
  await page.keyboard.press("Control+z");
  assert.equal(await assertPaintedAsAtOnce(page), 1);
});

test("a hundred gallery swaps leave memory flat", async (t) => {
  const page = await open(t);
  // Ten people are the fewest that take the place of the built-in ones.
  const files = Array.from({ length: 30 }, (_, at) => {
    const [person, photo] = [1 + (at % 10), Math.floor(at / 10)];
    return [`s${person}/${photo}.pgm`, pgm(facesOf(person)[photo])];
  });
  await drop(page, folderOf(t, Object.fromEntries(files)));
  await swapGalleries(page, 10);
  await assertGrowth(page, () => swapGalleries(page, 100), {
    heap: 1.5,
    mainWasm: 1,
    workerWasm: 3,
  });
});
