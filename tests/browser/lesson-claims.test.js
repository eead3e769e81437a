import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { useBrowser } from "./lab-page.js";
import { LessonPage } from "./lesson-page.js";

const openLab = useBrowser();

const about = (share, { rate }) => Math.abs(rate / 118 - share) < 0.08;
const farAbove = (more, fewer) => more.rate > fewer.rate + 20;

/** What earlier steps counted, for the last one's summing up. */
const seen = {};

/** @type {((lesson: LessonPage) => Promise<void>)[]} */
const STEPS = [
  async function mixing(lesson) {
    const used = () => lesson.number(/uses (\d+) of the 280/);
    const [cheap] = await lesson.results();
    const many = await used();
    await lesson.slide("Price of weight", 0.5);
    const [dear] = await lesson.results();
    const few = await used();
    await lesson.claims("afford only a few photos", few < 20 && few < many / 2, [many, few]);
    const owner = `Person ${await lesson.number(/Person (\d+), 0% covered/)}`;
    const heaviest = (await lesson.card.locator(".heaviest span").allInnerTexts()).slice(0, 4);
    const areOwners = heaviest.length === 4 && heaviest.every((label) => label === owner);
    await lesson.claims("The owner’s carry the most weight", areOwners && dear.right, heaviest);
    const both = [cheap, dear];
    await lesson.claims(
      "about nine bare faces in ten",
      both.every((one) => about(0.9, one)),
      both,
    );
  },

  async function squares(lesson) {
    const chin = async () =>
      (await lesson.grey("The mix", 0.65, 1)) / (await lesson.grey("The mix", 0.2, 0.55));
    const [[covered], dark] = [await lesson.results(), await chin()];
    await lesson.slide("Height of the scarf", 0);
    const [[bare], light] = [await lesson.results(), await chin()];
    seen.bare = bare;
    await lesson.claims("why does the mix grow one?", dark < 0.75 * light, [dark, light]);
    await lesson.claims("opens with loses its name", bare.right && !covered.right, [bare, covered]);
    await lesson.claims("at 40% loses more than twenty", farAbove(bare, covered), [bare, covered]);
  },

  async function beliefs(lesson) {
    const losses = async () => (await lesson.card.locator(".loss b").allInnerTexts()).map(Number);
    const alone = await losses();
    await lesson.claims("least squares, is shocked", alone.join() === "9,3,3", alone);
    assert.equal(await lesson.number(/([\d,]+) times rarer/), 8100);
    await lesson.slide("Direction", 45);
    const shared = await losses();
    await lesson.claims("charges more when the error is shared", shared[1] === 4.2, shared);
    await lesson.claims("The dependent one charges the same", shared[2] === alone[2], shared);
  },

  async function sparse(lesson) {
    const snow = await lesson.results();
    assert.deepEqual(
      snow.slice(0, 2).map(({ right }) => right),
      [false, true],
    );
    await lesson.claims("still names nine faces in ten", about(0.9, snow[1]), snow);
    await lesson.claims("far more than least squares", farAbove(snow[1], snow[0]), snow);
    await lesson.claims("also beats the nuclear norm", snow[1].rate > snow[2].rate + 10, snow);
    seen.snow = snow;
    const snowed = await lesson.number(/(\d+)% covered/);
    await lesson.lab.button("Gather into a black bar").click();
    const bar = await lesson.results();
    const barred = await lesson.number(/(\d+)% covered/);
    await lesson.claims("no more pixels than the snow", barred <= snowed, [barred, snowed]);
    await lesson.claims("so much worse for ℓ1", !bar[1].right && farAbove(snow[1], bar[1]), bar);
    await lesson.claims("worse off than least squares", farAbove(bar[0], bar[1]), bar);
    await lesson.lab.button("Gather into a black bar").click();
    await lesson.slide("Pixels spoilt", 0.8);
    const [, blizzard] = await lesson.results();
    await lesson.claims("By 80% ℓ1 too has lost about half", about(0.5, blizzard), blizzard);
  },

  async function lowRank(lesson) {
    const [l1, nuclear] = await lesson.results();
    assert.deepEqual([l1.right, nuclear.right], [false, true]);
    await lesson.claims("far more faces than ℓ1", farAbove(nuclear, l1), [nuclear, l1]);
    const after = async (button) => {
      await lesson.lab.button(button).click();
      const shown = await lesson.card.locator(".norms b").allInnerTexts();
      const [l1, l2, nuclear] = shown.map((text) => Number(text.replaceAll(",", "")));
      const picture = await lesson.lab.pixels(lesson.page.getByRole("img", { name: "The error" }));
      return [{ l1, l2, nuclear, largest: await lesson.largest() }, picture];
    };
    const [plain, plainPicture] = await after("Put back");
    const [pixels] = await after("Shuffle pixels");
    const [rows, rowsPicture] = await after("Shuffle rows");
    assert.notEqual(rowsPicture, plainPicture);
    assert.deepEqual(await lesson.results(), [l1, nuclear]);
    const all = [plain, pixels, rows];
    const stay = all.every(({ l1, l2 }) => l1 === plain.l1 && l2 === plain.l2);
    await lesson.claims("ℓ1 and ℓ2 never move", stay, all);
    await lesson.claims("jumps when pixels are shuffled", pixels.nuclear > 2 * plain.nuclear, all);
    await lesson.claims("breaks into dozens", plain.largest > 30 && pixels.largest < 7, all);
    await lesson.claims("it stays put too", Math.abs(rows.nuclear - plain.nuclear) <= 1, all);
  },

  async function slant(lesson) {
    const at = async (angle) => {
      await lesson.slide("Angle of the bar", angle);
      const [l1, nuclear] = await lesson.results();
      const covered = await lesson.number(/(\d+)% covered/);
      await lesson.claims("a quarter of the face", Math.abs(covered - 25) <= 1, covered);
      return { l1, nuclear, largest: await lesson.largest() };
    };
    const [level, slanted, upright] = [await at(0), await at(45), await at(90)];
    await lesson.claims("wins: by far when level", farAbove(level.nuclear, level.l1), level);
    Object.assign(seen, { level, slanted });
    const lead = upright.nuclear.rate - upright.l1.rate;
    await lesson.claims("narrowly when upright", lead > 0 && lead < 15, upright);
    for (const bar of [level, upright]) {
      await lesson.claims("one layer towers over the rest", bar.largest > 30, bar);
    }
    await lesson.claims("It takes many layers", slanted.largest < 20, slanted);
    await lesson.claims("and ℓ1 wins", farAbove(slanted.l1, slanted.nuclear), slanted);
    assert.deepEqual([slanted.l1.right, slanted.nuclear.right], [true, false]);
  },

  async function truncation(lesson) {
    const [none] = await lesson.results();
    await lesson.slide("Free layers", 1);
    const [[one], largest] = [await lesson.results(), await lesson.largest()];
    assert.deepEqual([none.right, one.right], [false, true]);
    await lesson.claims("A block is nearly one layer", largest > 40, largest);
    await lesson.claims("wins back more than twenty", farAbove(one, none), [none, one]);
    seen.block = { none, one };
    const price = () => lesson.number(/costs ([\d.]+) times/);
    const straight = await price();
    await lesson.slide("Schatten power", 0.1);
    const prices = [straight, await price()];
    await lesson.claims("cost more alike", prices.join() === "10,1.3", prices);
    await lesson.claims("but not this fit", (await lesson.largest()) === largest, largest);
    await lesson.slide("Free layers", 8);
    const [eight] = await lesson.results();
    await lesson.claims("the gain is gone", eight.rate <= none.rate + 2, [none, eight]);
  },

  async function limits(lesson) {
    const [bare] = await lesson.results();
    await lesson.claims("Nine bare faces in ten", bare.right && about(0.9, bare), bare);
    await lesson.slide("Slide the face", 6);
    const [slid] = await lesson.results();
    await lesson.claims("loses about half the faces", !slid.right && about(0.5, slid), slid);
    await lesson.slide("Slide the face", 0);
    await lesson.lab.button("Make it a stranger").click();
    const [stranger] = await lesson.results();
    const isNearlyAll = stranger.rate > 108 && stranger.rate < 118;
    await lesson.claims("Nearly all are turned away", isNearlyAll, stranger);
    await lesson.claims("a confident wrong name", stranger.sure && !stranger.right, stranger);
    const { snow, slanted, level, block } = seen;
    const suitsL1 =
      snow.every(({ rate }) => rate <= snow[1].rate) && farAbove(slanted.l1, slanted.nuclear);
    await lesson.claims("will do for bare faces", about(0.9, seen.bare), seen);
    await lesson.claims("ℓ1 suits snow or a slanted bar", suitsL1, seen);
    await lesson.claims("the nuclear norm a level one", farAbove(level.nuclear, level.l1), seen);
    await lesson.claims("Truncation helps with a block", farAbove(block.one, block.none), seen);
  },
];

test("the lesson's claims hold, and axe finds nothing in any step", async (t) => {
  const lesson = new LessonPage(await openLab(t));
  for (const [index, check] of STEPS.entries()) {
    await t.test(`step ${index + 1}: ${check.name}`, async () => {
      await lesson.open(index + 1);
      await check(lesson);
      const height = await lesson.page.evaluate(() => document.body.scrollHeight);
      assert.ok(height <= 720, `the step is ${height} pixels high`);
      await lesson.page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
      await assertAccessible(lesson.page);
      await lesson.page.emulateMedia({ colorScheme: "dark" });
      await assertAccessible(lesson.page, ["color-contrast"]);
    });
  }
});
