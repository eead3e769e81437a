import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { assertAccessible } from "./axe.js";
import { PAGE, useBrowser } from "./lab-page.js";
import { LessonPage } from "./lesson-page.js";

const openLab = useBrowser();

/** @param {LessonPage} lesson */
function setState({ page }, state) {
  return page.locator("occlusion-lab").evaluate((lab, state) => void (lab.state = state), state);
}

/** The address follows the state after a pause. */
async function linkCaughtUp(lab) {
  const wanted = JSON.stringify((await lab.state()).lesson);
  const json = ({ hash }) => inflateSync(Buffer.from(hash.slice("#lab=".length), "base64url"));
  await lab.page.waitForURL((url) => url.hash !== "" && json(url).includes(wanted));
}

test("a step's changes move its rate, reopen from its link, and leave Recognise alone", async (t) => {
  const lab = await openLab(t);
  const lesson = new LessonPage(lab);
  const { marks, probe } = await lab.state();
  await lesson.open(2);
  await lesson.slide("Height of the scarf", 0.1);
  await lab.button("Another face").click();
  const [before] = await lesson.results();
  await lab.stroke([0.1, 0.1], [0.9, 0.7]);
  const painted = await lesson.results();
  assert.ok(painted[0].rate < before.rate);
  const [state, pixels] = [await lab.state(), await lab.pixels(lab.canvas)];
  assert.deepEqual([state.marks, state.probe], [marks, probe]);

  await lab.button("Next step").click();
  await lab.page.locator("h2:focus", { hasText: "A loss is a belief" }).waitFor();
  await lab.button("2 Scarf").click();
  assert.deepEqual(await lab.state(), state);

  await linkCaughtUp(lab);
  await lesson.results();
  await lab.page.reload();
  assert.deepEqual(await lesson.results(), painted);
  assert.equal(await lab.pixels(lab.canvas), pixels);
  assert.ok(await lab.button("Hide the answer").isVisible());

  await lab.button("Start this step again").click();
  assert.deepEqual((await lab.state()).lesson.marks, []);
  await lab.button("Undo").click();
  assert.deepEqual((await lab.state()).lesson.marks, state.lesson.marks);
});

test("a step stands alone at 320 px, and a hidden answer is not in the page", async (t) => {
  const lesson = new LessonPage(await openLab(t, { viewport: { width: 320, height: 640 } }));
  const hide = ["header", "steps", "answer"];
  for (let step = 1; step <= 8; step++) {
    await setState(lesson, { view: "lesson", lesson: { step, revealed: true }, hide });
    await lesson.card.locator(".question").waitFor();
    assert.equal(await lesson.page.locator(".answer").count(), 0);
    assert.equal(await lesson.page.locator('[part="steps"]:visible').count(), 0);
    assert.equal(await lesson.page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});

test("a wholly black face is borne, and a state that cannot be shown is refused", async (t) => {
  const lesson = new LessonPage(await openLab(t));
  const marks = [{ kind: "block", from: [-1, -1], to: [2, 2], shade: 0 }];
  for (const step of [1, 5, 7]) {
    await setState(lesson, { view: "lesson", lesson: { step, marks, shuffle: "pixels" } });
    for (const { right, rate } of await lesson.results()) assert.ok(!right && rate <= 3);
    assert.doesNotMatch(await lesson.card.innerText(), /NaN|undefined/);
  }
  const set = (changes) => setState(lesson, { lesson: { step: 2, ...changes } });
  await assert.rejects(set({ probe: 118 }), /no probe 118/);
  await assert.rejects(set({ scarf: 2 }), /lesson\.scarf must be/);
  await assert.rejects(set({ marks: [{ kind: "scarf" }] }), /marks.*at/);
  await assert.rejects(set({ marks: [{ kind: "photo", from: [0, 0], to: [1, 1] }] }), /lesson/);
});

test("the work on every step survives a reload", async (t) => {
  const lab = await openLab(t);
  const lesson = new LessonPage(lab);
  await lesson.open(2);
  await lesson.slide("Height of the scarf", 0.1);
  await lab.stroke([0.1, 0.1], [0.9, 0.7]);
  const left = (await lab.state()).lesson;
  await lab.button("3 Beliefs").click();
  await linkCaughtUp(lab);
  await lab.page.reload();
  await lab.button("2 Scarf").click();
  const { lesson: found, otherSteps } = await lab.state();
  assert.deepEqual([found, otherSteps], [left, []]);
});

test("attributes give a step its face and marks, and hide all but the step", async (t) => {
  const lab = await openLab(t, { url: PAGE });
  const usual = await lab.state();
  const marks = [{ kind: "scarf", at: [0.5, 0.9] }];
  const markup = `<occlusion-lab lesson="6" probe="3" marks='${JSON.stringify(marks)}' hide="all"></occlusion-lab>`;
  const show = async (markup) => {
    await lab.page.locator("main").evaluate((main, html) => void (main.innerHTML = html), markup);
    await lab.page.locator(".lesson").waitFor();
    return lab.state();
  };
  const { lesson, probe } = await show(markup);
  assert.deepEqual([lesson.step, lesson.probe, lesson.marks, probe], [6, 3, marks, usual.probe]);
  assert.equal(await lab.page.locator('[part="steps"]:visible').count(), 0);

  await lab.button("Another face").click();
  const element = lab.page.locator('occlusion-lab[probe="10"]');
  const state = await lab.state();
  assert.deepEqual(await show(await element.evaluate((it) => it.outerHTML)), state);
});

test("the lesson's styles leave Recover's pictures in one row", async (t) => {
  const lab = await openLab(t);
  await lab.tab("Recover").click();
  const top = async (figure) => (await lab.page.locator(`.recover ${figure}`).boundingBox()).y;
  assert.equal(await top(".reconstruction"), await top(".probe"));
});

test("undo takes back all of starting a step again", async (t) => {
  const lab = await openLab(t);
  await lab.page.locator("occlusion-lab").evaluate((element) => (element.lesson = 2));
  await lab.page.getByRole("slider", { name: "Height of the scarf" }).fill("0.1");
  await lab.button("Another face").click();
  await lab.stroke([0.2, 0.2], [0.8, 0.2]);
  const { lesson } = await lab.state();
  await lab.button("Start this step again").click();
  await lab.button("Undo").click();
  assert.deepEqual((await lab.state()).lesson, lesson);
});

test("the figures of steps 3 and 5 read as words do", async (t) => {
  const lab = await openLab(t);
  const show = (lesson) =>
    lab.page
      .locator("occlusion-lab")
      .evaluate((element, lesson) => (element.state = { view: "lesson", lesson }), lesson);
  await show({ step: 3, errorSize: 0 });
  assert.equal(await lab.page.getByText("As likely as no error").count(), 3);
  await show({ step: 5, shuffle: "pixels" });
  const gap = await lab.page.locator(".norms .moved").evaluate(({ children: [, norm, change] }) => {
    const words = document.createRange();
    words.selectNodeContents(change);
    return words.getBoundingClientRect().left - norm.getBoundingClientRect().right;
  });
  assert.ok(gap >= 6, `${gap} px`);
});

test("every step fits the screen and passes axe, with its answer shown", async (t) => {
  const lesson = new LessonPage(await openLab(t, { reducedMotion: "reduce" }));
  await lesson.lab.tab("Lesson").click();
  const count = await lesson.page.locator(".lesson-steps button").count();
  for (let step = 1; step <= count; step++) {
    await lesson.open(step);
    if (await lesson.card.locator(".results").count()) await lesson.results();
    const height = await lesson.page.evaluate(() => document.body.scrollHeight);
    assert.ok(height <= 720, `step ${step} is ${height} pixels high`);
    await lesson.page.emulateMedia({ colorScheme: "light" });
    await assertAccessible(lesson.page);
    await lesson.page.emulateMedia({ colorScheme: "dark" });
    await assertAccessible(lesson.page, ["color-contrast"]);
  }
});
