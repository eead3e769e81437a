/** The scenes that play: a video, and one person's lights. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { arraysOf } from "../support/npz.js";
import { assertAccessible } from "./axe.js";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, pgm } from "./pictures-page.js";
import { SharePage } from "./share-page.js";

const openLab = useBrowser();
const DATA = process.env.OCCLUSION_LAB_DATA;

async function openScene(t, scene, options) {
  const lab = await openLab(t, {
    url: new URL("../../dist/index.html", import.meta.url).href,
    ...options,
  });
  await lab.tab("Recover").click();
  await lab.button(scene).click();
  await lab.finished();
  return lab;
}

const panel = ({ page }, name) => page.getByRole("img", { name, exact: true });

async function savedArrays(t, lab) {
  const share = await new SharePage(lab).open();
  const arrays = arraysOf((await share.save(t, "Save .npz")).bytes);
  await lab.page.keyboard.press("Escape");
  return arrays;
}

/** How many entries of a matrix are far from their row's median. */
function strays({ shape: [rows, columns], data }) {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const sorted = data.slice(row * columns, (row + 1) * columns).sort();
    count += sorted.filter((level) => Math.abs(level - sorted[columns >> 1]) > 50).length;
  }
  return count;
}

test("the drawn clip plays, loses its walkers, and is saved as the solver saw it", async (t) => {
  const lab = await openScene(t, "A video");
  const scrubber = lab.page.getByRole("slider", { name: "Frame" });
  const moved = ([input, from]) => input.value !== from;
  await lab.page.waitForFunction(moved, [
    await scrubber.elementHandle(),
    await scrubber.inputValue(),
  ]);
  assert.doesNotMatch(await lab.page.locator(".recover").innerText(), /error/i);

  const { D, L, S, width, height } = await savedArrays(t, lab);
  assert.deepEqual([D.shape, width.data[0], height.data[0]], [[128 * 96, 72], 128, 96]);
  assert.ok(D.data.every((level, at) => Math.abs(level - L.data[at] - S.data[at]) < 3));
  assert.ok(strays(L) < strays(D) / 100, `${strays(L)} of ${strays(D)}`);
});

for (const [scene, given] of [
  ["A video", "Video"],
  ["One person", "Photo"],
  ["A matrix", "Matrix"],
]) {
  test(`${scene} keeps still if asked, works by keyboard on a phone, and opens from its link`, async (t) => {
    const options = { viewport: { width: 375, height: 700 }, reducedMotion: "reduce" };
    const lab = await openScene(t, scene, options);
    const opening = await lab.pixels(panel(lab, given));
    await assertAccessible(lab.page);
    assert.equal(await lab.page.locator("html").evaluate(({ scrollWidth }) => scrollWidth), 375);
    assert.equal(await lab.pixels(panel(lab, given)), opening);
    assert.equal(await lab.button("Pause").count(), 0);

    const address = lab.page.url();
    await lab.page.getByRole("slider").first().press("ArrowRight");
    await lab.page.waitForURL((url) => url.href !== address);
    await lab.finished();
    const everything = ({ page }) =>
      page
        .locator(".equation canvas")
        .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    const [shown, link] = [await everything(lab), lab.page.url()];
    assert.notEqual(shown[0], opening);
    await lab.page.goto("about:blank");
    await lab.page.goto(link);
    await lab.finished();
    assert.deepEqual(await everything(lab), shown);
  });
}

test("a lone person of the user's shows all their photos, and claims no error", async (t) => {
  const lab = await openScene(t, "One person");
  const pictures = new PicturesPage(lab);
  const files = facesOf(3)
    .slice(0, 5)
    .map((face, at) => [`Ann/${at}.pgm`, pgm(face)]);
  await pictures.drop(folderOf(t, Object.fromEntries(files)));
  await pictures.press("Use these pictures");
  await lab.page.getByText("5 photos, each a column").waitFor();
  await lab.finished();
  assert.doesNotMatch(await lab.page.locator(".recover").innerText(), /error/i);
});

test("a user's tall photo is taken as it is, and leaves the tools on screen", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  const data = Float32Array.from(
    { length: 300 * 1400 },
    (_, at) => ((at % 300) * (at / 9000)) % 255,
  );
  await pictures.drop(
    join(folderOf(t, { "tall.pgm": pgm({ width: 300, height: 1400, data }) }), "tall.pgm"),
  );
  await pictures.press(/^Recover it/);
  await lab.finished();
  assert.ok(await lab.page.getByLabel("As it is").isChecked());
  assert.doesNotMatch(await lab.page.locator(".recover").innerText(), /error/i);
  const { y, height } = await lab.button("Brush").boundingBox();
  assert.ok(y + height < 720);
});

test("a file that is no video is named, and the clip stays", async (t) => {
  const lab = await openScene(t, "A video");
  await new PicturesPage(lab).drop(join(folderOf(t, { "notes.mp4": "no film" }), "notes.mp4"));
  assert.match(await lab.page.getByRole("alert").innerText(), /cannot play notes\.mp4/);
  assert.equal(await panel(lab, "Background").evaluate(({ width }) => width), 128);
});

test(
  "a surveillance clip that is dropped on the opening page is split",
  { skip: !DATA },
  async (t) => {
    const lab = await openLab(t);
    await new PicturesPage(lab).drop(join(DATA, "clips/shop.mp4"));
    await lab.page.getByText(/Reduced to \d+ frames of 160 × 120/).waitFor();
    await lab.finished();
    const { D, L } = await savedArrays(t, lab);
    assert.ok(strays(L) < strays(D) / 20, `${strays(L)} of ${strays(D)}`);
  },
);
