import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inProject } from "../../scripts/support/paths.js";
import { serve } from "../support/site.js";
import {
  LAB,
  QUIET_MS,
  SCRIPT,
  byFinger,
  labIn,
  paintAndClassify,
  settled,
  until,
  useHosts,
  within,
} from "./hosts-page.js";

const { visit, host } = useHosts();
const PAGE = readFileSync(inProject("dist/index.html"), "utf8");
const frame = (attributes) => `<iframe width="1200" height="800" ${attributes}></iframe>`;
const policy = (text) => ({ headers: { "Content-Security-Policy": text } });

test("a script from another origin runs its worker, unisolated, and fetches nothing", async (t) => {
  const script = `${await serve(t)}/dist/occlusion-lab.js`;
  const page = await host(t, `${LAB}<script src="${script}"></script>`);
  await paintAndClassify(labIn(page));
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate(() => typeof SharedArrayBuffer), "undefined");
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((name) => !/^blob:|favicon/.test(name)),
    [script],
  );
});

test("the page works as the srcdoc of a sandboxed frame", async (t) => {
  const text = PAGE.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const page = await host(t, frame(`sandbox="allow-scripts" srcdoc="${text}"`));
  await paintAndClassify(labIn(page.frameLocator("iframe")));
  // The address is written a little later, and would throw here.
  await sleep(QUIET_MS);
  assert.equal(page.workers().length, 1);
});

test("in a sandbox that blocks downloads, as Jupyter's does, a table can be copied", async (t) => {
  const files = { "lab.html": { body: PAGE, ...policy("sandbox allow-scripts") } };
  const page = await host(t, `<textarea></textarea>${frame('src="lab.html"')}`, { files });
  const lab = labIn(page.frameLocator("iframe"));
  await paintAndClassify(lab);
  await lab.getByRole("tab", { name: "Measure" }).click();
  await lab.getByRole("button", { name: "Copy CSV" }).click();
  await lab.getByRole("textbox", { name: "CSV, to copy" }).press("ControlOrMeta+c");
  await page.locator("textarea").press("ControlOrMeta+v");
  assert.match(await page.locator("textarea").inputValue(), /^series,method,.*\n0,msr,/);
});

test("the documented content security policy is enough", async (t) => {
  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const prepare = () => {
    globalThis.blocked = [];
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.blocked.push(event.violatedDirective),
    );
  };
  const page = await host(t, LAB + SCRIPT, { ...policy(strict), prepare });
  await paintAndClassify(labIn(page));
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await page.evaluate(() => globalThis.blocked), []);
});

test("a policy that forbids WebAssembly gets a message that names the cure", async (t) => {
  const page = await host(t, LAB + SCRIPT, policy("script-src 'self'; worker-src blob:"));
  assert.match(await page.getByRole("alert").innerText(), /must allow 'wasm-unsafe-eval'/);
});

test("an embedded lab leaves its host's focus, scroll, address and storage alone", async (t) => {
  const prepare = () => {
    globalThis.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(globalThis, name, { get: () => void globalThis.touched.push(name) });
  };
  const markup = `<input autofocus><div style="height: 700px"></div>${LAB}${SCRIPT}`;
  const page = await host(t, markup, { prepare });
  const address = () => page.evaluate(() => [location.href, history.length, history.state]);
  const opening = await address();
  await settled(labIn(page));
  const place = await page.evaluate(() => [document.activeElement.localName, scrollY]);
  assert.deepEqual(place, ["input", 0]);

  await paintAndClassify(labIn(page));
  await sleep(QUIET_MS);
  assert.deepEqual(await address(), opening);
  assert.deepEqual(await page.evaluate(() => [globalThis.touched, document.cookie]), [[], ""]);
});

test("a lab that starts with no width waits, and fits once it is given some", async (t) => {
  const page = await host(t, `<div style="width: 0; overflow: hidden">${LAB}</div>${SCRIPT}`);
  await sleep(QUIET_MS);
  assert.equal(page.workers().length, 0);
  const holder = page.locator("body > div");
  await holder.evaluate(({ style }) => (style.width = "600px"));
  await paintAndClassify(labIn(page));
  assert.equal(await holder.evaluate(({ scrollWidth }) => scrollWidth), 600);
});

test("noise in a canvas's read-back changes nothing, as no canvas is read", async (t) => {
  const prepare = () => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
      prototype.getImageData = () => reportError(new Error("A canvas was read."));
  };
  await paintAndClassify(labIn(await host(t, LAB + SCRIPT, { prepare })));
});

test("on a phone, a finger paints and classifies on the face, and scrolls beside it", async (t) => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
  const page = await visit(t, `${await serve(t)}/dist/index.html`, phone);
  await paintAndClassify(labIn(page), byFinger);
  assert.deepEqual(await page.evaluate(() => [scrollY, innerWidth]), [0, 375]);
  const verdict = await page.locator('[part="verdict"]').boundingBox();
  await byFinger(page, within(verdict, [0.5, 0.5]), { x: 180, y: 20 });
  await until(() => page.evaluate(() => scrollY > 0));
});

test("a stroke ends when it is released outside the frame, cancelled or let go", async (t) => {
  const page = await host(t, '<iframe src="/dist/index.html" width="900" height="600"></iframe>');
  const lab = labIn(page.frameLocator("iframe"));
  await settled(lab);
  const canvas = lab.locator('[part="canvas"]');
  const box = await canvas.boundingBox();
  const moveTo = (point) => page.mouse.move(...Object.values(within(box, point)), { steps: 2 });
  const marks = () => lab.evaluate(({ state }) => state.marks);
  const endings = {
    outside: () => page.mouse.move(1100, 800).then(() => page.mouse.up()),
    cancelled: () => canvas.dispatchEvent("pointercancel", { pointerId: 1 }),
    "let go": () => canvas.evaluate((face) => face.closest(".surface").releasePointerCapture(1)),
  };
  for (const [name, end] of Object.entries(endings)) {
    const count = (await marks()).length;
    await moveTo([0.2, 0.2]);
    await page.mouse.down();
    await moveTo([0.6, 0.2]);
    await end();
    const ended = await marks();
    await moveTo([0.5, 0.9]);
    assert.equal(ended.length, count + 1, name);
    assert.deepEqual(await marks(), ended, name);
    await page.mouse.up();
  }
});
