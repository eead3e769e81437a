import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { ensureNbconvert } from "../../scripts/setup/nbconvert.js";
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
  useHosts,
} from "./hosts-page.js";

const { visit, host } = useHosts();
const example = (name) => inProject("examples/hosts", name);
const visitServed = async (t, name, options) =>
  visit(t, `${await serve(t)}/examples/hosts/${name}`, options);

test("plain HTML works from disk, and a lab in a closed section starts when it opens", async (t) => {
  const page = await visit(t, pathToFileURL(example("plain.html")).href);
  await paintAndClassify(labIn(page));
  const folded = page.locator("details occlusion-lab");
  await page.locator("details").last().scrollIntoViewIfNeeded();
  await sleep(QUIET_MS);
  assert.equal(await folded.evaluate(({ lastResult }) => lastResult), undefined);
  await page.getByText("The same with least squares").click();
  await paintAndClassify(folded);
});

test("a course page that allows no scripts of its own holds the lab in an iframe", async (t) => {
  const page = await visitServed(t, "iframe.html");
  await paintAndClassify(labIn(page.frameLocator("iframe")));
});

async function openDeck(t, options) {
  const page = await visitServed(t, "reveal.html", options);
  await page.locator(".reveal.ready").waitFor();
  const slide = () => page.evaluate(() => globalThis.Reveal.getIndices().h);
  const turnToLab = async () => {
    await page.evaluate(() => globalThis.Reveal.configure({ transition: "none" }));
    await page.keyboard.press("ArrowRight");
    await settled(labIn(page));
  };
  return { page, slide, turnToLab };
}

test("in a scaled reveal.js deck, paint lands under the pointer and keys are shared", async (t) => {
  const { page, slide, turnToLab } = await openDeck(t, { viewport: { width: 900, height: 600 } });
  await sleep(QUIET_MS);
  assert.equal(page.workers().length, 0, "it started before its slide was shown");
  await turnToLab();
  assert.ok((await page.evaluate(() => globalThis.Reveal.getScale())) < 0.8);
  await paintAndClassify(labIn(page));

  await page.keyboard.press("PageDown");
  assert.equal(await slide(), 2, "a presenter's remote should work after painting");
  await page.keyboard.press("PageUp");

  const state = () => labIn(page).evaluate(({ state }) => state);
  const { toolSettings, marks } = await state();
  await page.locator(".surface").focus();
  for (const key of ["Space", "ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.equal((await state()).marks.length, marks.length + 1);
  assert.equal(await slide(), 1, "painting by keyboard turned the slide");

  await page.getByRole("slider", { name: "Size" }).press("ArrowRight");
  assert.ok((await state()).toolSettings.size > toolSettings.size);
  assert.equal(await slide(), 1, "the slider's key turned the slide");

  await page.getByRole("button", { name: "Clear", exact: true }).press("Space");
  assert.deepEqual((await state()).marks, []);
  assert.equal(await slide(), 1, "the button's key turned the slide");

  await page.getByRole("tab", { name: "Recognise" }).press("ArrowRight");
  assert.equal((await state()).view, "recover");
  assert.equal(await slide(), 1, "the tabs' key turned the slide");
});

test("in a reveal.js deck, a finger paints on the face and swipes beside the lab", async (t) => {
  const viewport = { width: 1024, height: 768 };
  const { page, slide, turnToLab } = await openDeck(t, { viewport, hasTouch: true });
  await turnToLab();
  await paintAndClassify(labIn(page), byFinger);
  assert.equal(await slide(), 1);
  await byFinger(page, { x: 600, y: 730 }, { x: 300, y: 730 });
  assert.equal(await slide(), 2);
});

test("a notebook that nbconvert has run and exported holds a working lab", async (t) => {
  const python = ensureNbconvert();
  if (!python) return t.skip("needs Python 3.10 or later, with venv");
  const flags = ["--execute", "--to=html", "--stdout", "--log-level=ERROR"];
  const exported = execFileSync(python, ["-m", "nbconvert", ...flags, example("notebook.ipynb")], {
    maxBuffer: 2 ** 25,
    stdio: "pipe",
  });
  // Its diagram library is imported from the web, and throws without it.
  const offline = () =>
    addEventListener("unhandledrejection", (event) => {
      if (/mermaid/.test(event.reason?.message)) event.preventDefault();
    });
  const origin = await serve(t, { "notebook.html": exported });
  const page = await visit(t, `${origin}/notebook.html`, { prepare: offline });
  await paintAndClassify(labIn(page.frameLocator(".jp-OutputArea iframe")));
});

test("a bundler can import the element", async (t) => {
  const { outputFiles } = buildSync({
    entryPoints: [example("bundler/main.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const markup = readFileSync(example("bundler/index.html"), "utf8");
  const page = await host(t, markup, { files: { "main.js": outputFiles[0].text } });
  const { label } = await settled(labIn(page));
  assert.equal(await page.title(), label);
  await paintAndClassify(labIn(page));
});

test("in the reveal.js recipe, turning a phone keeps the paint", async (t) => {
  const { page, turnToLab } = await openDeck(t, { viewport: { width: 375, height: 667 } });
  await turnToLab();
  await labIn(page).evaluate((lab) => (lab.marks = [{ kind: "sunglasses", at: [0.5, 0.4] }]));
  await page.setViewportSize({ width: 667, height: 375 });
  await sleep(QUIET_MS);
  assert.equal(await labIn(page).evaluate(({ marks }) => marks[0].kind), "sunglasses");
});

test("in a flex row or a centred column, a lab fills the width and starts", async (t) => {
  const layouts = [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
  ];
  const page = await host(
    t,
    SCRIPT + layouts.map((style) => `<div style="width: 900px; ${style}">${LAB}</div>`).join(""),
  );
  for (const lab of await page.locator("occlusion-lab").all()) {
    assert.equal((await lab.boundingBox()).width, 900);
  }
  await settled(labIn(page));
});
