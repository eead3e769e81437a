import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { coldMeasure, coldRestore, coldSolve, fingerprint } from "./cold-solve.js";
import { PAGE, useBrowser } from "./lab-page.js";

const openLab = useBrowser();
const openStudio = (t, options) => openLab(t, { url: PAGE, ...options });

async function restoredLevels({ page }) {
  const canvas = page.locator('.restored[aria-busy="false"] canvas');
  return canvas.evaluate((it) => [
    ...it
      .getContext("2d")
      .getImageData(0, 0, it.width, it.height)
      .data.filter((_, at) => at % 4 === 0),
  ]);
}

function assertShows(levels, { data }) {
  assert.equal(levels.length, data.length);
  assert.ok(
    levels.every((level, at) => Math.abs(level - Math.min(Math.max(data[at], 0), 255)) <= 1),
  );
}

test("the restored face is the API's and the largest picture, and flicks to before", async (t) => {
  const lab = await openStudio(t);
  const { label } = await lab.drag([0.2, 0.2], [0.6, 0.15]);
  const { probe, restored } = coldRestore(await lab.state(), label);
  assertShows(await restoredLevels(lab), restored);
  const figure = lab.page.locator(".restored");
  assert.match(await figure.innerText(), new RegExp(`A guess, from ${label}’s photos`));
  assert.ok((await figure.locator("path").getAttribute("d")).length > 100);
  assert.ok((await figure.boundingBox()).width > (await lab.canvas.boundingBox()).width);
  await figure.getByRole("button").click();
  assertShows(await restoredLevels(lab), probe);
  await assertAccessible(lab.page);
});

test("no face is drawn when the lab can't tell", async (t) => {
  const lab = await openStudio(t);
  await lab.button("Texture").click();
  assert.equal((await lab.drag([0.01, 0.01], [0.99, 0.93])).confident, false);
  assert.equal(await lab.page.locator(".restored canvas").count(), 0);
});

test("the lamp follows the pointer and the keys, leaves no mark, and is undone", async (t) => {
  const lab = await openStudio(t);
  const [{ marks }, before] = [await lab.state(), await lab.pixels(lab.canvas)];
  await lab.button("Lamp").click();
  const result = await lab.drag([0.5, 0.5], [0.1, 0.3]);
  const dragged = await lab.state();
  assert.deepEqual([dragged.lamp, dragged.marks], [[-56, 18], marks]);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(dragged)));
  assert.equal(result.label, result.truth);

  await lab.solve(() => lab.page.keyboard.press("Shift+ArrowRight"));
  assert.deepEqual((await lab.state()).lamp, [-42, 18]);
  assert.match(await lab.page.locator(".paint-keys").innerText(), /Lamp at 42° left, 18° above/);
  await lab.press("Undo");
  await lab.press("Undo");
  assert.equal(await lab.pixels(lab.canvas), before);
});

test("Snapshots is one click away, and keeps the person and the user's paint", async (t) => {
  const lab = await openStudio(t);
  const line = () => lab.page.locator(".faces-switch .note").innerText();
  assert.match(await line(), /Simulated light/);
  await lab.press("Shuffle");
  await lab.button("Photo").click();
  const { truth } = await lab.drag([0.1, 0.05], [0.5, 0.25]);
  const { marks, probe } = await lab.state();
  const result = await lab.press("Snapshots");
  const state = await lab.state();
  assert.deepEqual([result.truth, state.marks], [truth, marks]);
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(state)));
  assert.match(await line(), /Real photos/);
  assert.equal(await lab.button("Lamp").count(), 0);
  await lab.press("Studio");
  assert.equal((await lab.state()).probe, probe);
  await lab.solve(() => lab.page.locator("occlusion-lab").evaluate((it) => (it.marks = [])));
  assert.equal((await lab.state()).faces, "studio");
});

test("Measure opens on the Studio under a photo, and calls it no accuracy", async (t) => {
  const lab = await openStudio(t);
  await lab.tab("Measure").click();
  await lab.page.getByText("is not recognition accuracy").waitFor();
  assert.deepEqual((await lab.state()).measure.methods, ["msr", "tnmr", "src"]);
  await lab.page
    .locator("occlusion-lab")
    .evaluate(
      (it) => (it.state = { ...it.state, measure: { ...it.state.measure, methods: ["crc"] } }),
    );
  await lab.finished();
  const { points } = coldMeasure({ methods: ["crc"], occluder: "photo" }, "studio");
  assert.deepEqual(
    await lab.page.locator("tbody td b").allInnerTexts(),
    points.map(({ right, trials }) => `${Math.round((right / trials) * 100)}%`),
  );
  const missed = await lab.solve(() => lab.page.locator(".figures td button").first().click());
  assert.notEqual(missed.label, missed.truth);
});

test("the lab fills a lecture hall's screen, and offers full screen", async (t) => {
  const lab = await openStudio(t, { viewport: { width: 1920, height: 1080 } });
  const { height } = await lab.page.locator(".lab").boundingBox();
  assert.ok(height > 980 && height <= 1080, `${height} px high`);
  assert.equal(
    await lab.page.locator(".lab").evaluate((it) => getComputedStyle(it).fontSize),
    "21px",
  );
  await lab.button("Full screen").click();
  await lab.page.locator('[part="full-screen"][aria-pressed="true"]').waitFor();
});

test("names, the rule and the status can be read on any screen", async (t) => {
  const lab = await openStudio(t);
  await lab.solve(() =>
    lab.page
      .locator("occlusion-lab")
      .evaluate((it) => Object.assign(it, { faces: "studio", probe: 64 })),
  );
  for (const [width, height] of [
    [1280, 720],
    [375, 667],
    [667, 375],
    [320, 667],
  ]) {
    await lab.page.setViewportSize({ width, height });
    const cut = await lab.page
      .locator(".ranking .name")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    assert.equal(cut, 0, `at ${width}`);
    for (const shown of [lab.page.getByText("lowest score wins"), lab.page.locator(".status")])
      assert.ok(await shown.isVisible(), `at ${width}`);
    const verdict = await lab.verdict.locator("h2").boundingBox();
    assert.ok(verdict.y + verdict.height <= height, `at ${width}`);
  }
  await lab.solve(() =>
    lab.page
      .locator("occlusion-lab")
      .evaluate((it) => (it.marks = [{ kind: "texture", from: [0, 0], to: [1, 0.92], seed: 1 }])),
  );
  assert.match(await lab.verdict.innerText(), /No clear match/);
  const [words, ranking] = [
    await lab.verdict.boundingBox(),
    await lab.page.locator(".ranking").boundingBox(),
  ];
  assert.ok(words.y + words.height <= ranking.y + 0.5);
});

test("on a phone, what Play replays is next to its button", async (t) => {
  const lab = await openStudio(t, { viewport: { width: 375, height: 667 } });
  await lab.openWhy();
  const [pictures, play] = [
    await lab.page.locator(".pair").boundingBox(),
    await lab.button("Play").boundingBox(),
  ];
  assert.ok(play.y > pictures.y && play.y - pictures.y - pictures.height < 90);
});

test("a script that names a face means Snapshots, unless the faces have been chosen", async (t) => {
  const lab = await openStudio(t);
  const set = (properties) =>
    lab.page
      .locator("occlusion-lab")
      .evaluate((it, all) => Object.assign(it, all).faces, properties);
  assert.equal(await set({ method: "src" }), "studio");
  assert.equal(await set({ probe: 3 }), "snapshots");
  assert.equal(await set({ faces: "studio", probe: 4 }), "studio");
});
