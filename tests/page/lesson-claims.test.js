import assert from "node:assert/strict";
import { test } from "node:test";
import { Lesson } from "./lesson.js";

const about = (share, { rate }) => Math.abs(rate / 118 - share) < 0.08;
const isExact = (error) => error < 1e-3;
const farAbove = (more, fewer) => more.rate > fewer.rate + 20;

/** What earlier steps counted, for the last one's summing up. */
const seen = {};

const STEPS = [
  function mixing(lesson) {
    const used = () => lesson.numbers(/uses (\d+) of the 280/g)[0];
    const [cheap] = lesson.results();
    const many = used();
    lesson.set({ lambda: 0.5 });
    const [dear] = lesson.results();
    const few = used();
    lesson.claims("afford only a few photos", few < 20 && few < many / 2, [many, few]);
    const owner = lesson.probe.label;
    const heaviest = lesson.words.match(/Person \d+/g).slice(0, 4);
    const areOwners = heaviest.length === 4 && heaviest.every((label) => label === owner);
    lesson.claims("The owner’s carry the most weight", areOwners && dear.right, heaviest);
    const both = [cheap, dear];
    lesson.claims(
      "about nine bare faces in ten",
      both.every((one) => about(0.9, one)),
      both,
    );
  },

  function squares(lesson) {
    const grey = (from, to) => {
      const { data, width, height } = lesson.solved.answers[0].reconstruction;
      const rows = data.subarray(...[from, to].map((share) => width * Math.round(share * height)));
      return rows.reduce((sum, level) => sum + level) / rows.length;
    };
    const chin = () => grey(0.65, 1) / grey(0.2, 0.55);
    const [[covered], dark] = [lesson.results(), chin()];
    lesson.set({ scarf: 0 });
    const [[bare], light] = [lesson.results(), chin()];
    seen.bare = bare;
    lesson.claims("why does the mix grow one?", dark < 0.75 * light, [dark, light]);
    assert.deepEqual([bare.right, covered.right], [true, false]);
    for (let hundredths = 40; hundredths <= 60; hundredths += 2) {
      const [higher] = lesson.set({ scarf: hundredths / 100 }).results();
      lesson.claims("from 40% up, the scarf loses more than twenty", farAbove(bare, higher), [
        hundredths,
        bare,
        higher,
      ]);
    }
  },

  function beliefs(lesson) {
    const losses = () => lesson.numbers(/= ([\d.]+)/g);
    const alone = losses();
    lesson.claims("least squares, is shocked", alone.join() === "9,3,3", alone);
    assert.equal(lesson.numbers(/([\d,]+) times rarer/g)[0], 8100);
    lesson.set({ errorAngle: 45 });
    const shared = losses();
    lesson.claims("charges more when the error is shared", shared[1] === 4.2, shared);
    lesson.claims("The dependent one charges the same", shared[2] === alone[2], shared);
  },

  function sparse(lesson) {
    const snow = lesson.results();
    assert.deepEqual(
      snow.slice(0, 2).map(({ right }) => right),
      [false, true],
    );
    lesson.claims("still names nine faces in ten", about(0.9, snow[1]), snow);
    lesson.claims("far more than least squares", farAbove(snow[1], snow[0]), snow);
    lesson.claims("also beats the nuclear norm", snow[1].rate > snow[2].rate + 10, snow);
    seen.snow = snow;
    const snowed = lesson.covered;
    lesson.set({ gathered: !lesson.state.gathered });
    const bar = lesson.results();
    const barred = lesson.covered;
    lesson.claims("no more pixels than the snow", barred <= snowed, [barred, snowed]);
    lesson.claims("so much worse for ℓ1", !bar[1].right && farAbove(snow[1], bar[1]), bar);
    lesson.claims("worse off than least squares", farAbove(bar[0], bar[1]), bar);
    lesson.set({ gathered: !lesson.state.gathered });
    lesson.set({ spoilt: 0.8 });
    const [, blizzard] = lesson.results();
    lesson.claims("By 80% ℓ1 too has lost about half", about(0.5, blizzard), blizzard);
  },

  function lowRank(lesson) {
    const [l1, nuclear] = lesson.results();
    assert.deepEqual([l1.right, nuclear.right], [false, true]);
    lesson.claims("far more faces than ℓ1", farAbove(nuclear, l1), [nuclear, l1]);
    const after = (shuffle) => {
      const [l1, l2, nuclear] = lesson
        .set({ shuffle })
        .numbers(/(?:ℓ1|squares|Nuclear) ([\d,]{4,})/g);
      return [{ l1, l2, nuclear, largest: lesson.largest }, lesson.solved.error.picture];
    };
    const [[plain, plainPicture], [pixels], [rows, rowsPicture]] = ["none", "pixels", "rows"].map(
      after,
    );
    assert.notDeepEqual(rowsPicture, plainPicture);
    assert.deepEqual(lesson.results(), [l1, nuclear]);
    const all = [plain, pixels, rows];
    const stay = all.every(({ l1, l2 }) => l1 === plain.l1 && l2 === plain.l2);
    lesson.claims("ℓ1 and ℓ2 never move", stay, all);
    lesson.claims("jumps when pixels are shuffled", pixels.nuclear > 2 * plain.nuclear, all);
    lesson.claims("breaks into dozens", plain.largest > 30 && pixels.largest < 7, all);
    lesson.claims("it stays put too", Math.abs(rows.nuclear - plain.nuclear) <= 1, all);
  },

  function slant(lesson) {
    const at = (angle) => {
      lesson.set({ barAngle: angle });
      const [l1, nuclear] = lesson.results();
      const covered = lesson.covered;
      lesson.claims("a quarter of the face", Math.abs(covered - 25) <= 1, covered);
      return { l1, nuclear, largest: lesson.largest };
    };
    const [level, slanted, upright] = [at(0), at(45), at(90)];
    lesson.claims("wins: by far when level", farAbove(level.nuclear, level.l1), level);
    Object.assign(seen, { level, slanted });
    const lead = upright.nuclear.rate - upright.l1.rate;
    lesson.claims("narrowly when upright", lead > 0 && lead < 15, upright);
    for (const bar of [level, upright]) {
      lesson.claims("one layer towers over the rest", bar.largest > 30, bar);
    }
    lesson.claims("It takes many layers", slanted.largest < 20, slanted);
    lesson.claims("and ℓ1 wins", farAbove(slanted.l1, slanted.nuclear), slanted);
    assert.deepEqual([slanted.l1.right, slanted.nuclear.right], [true, false]);
  },

  function truncation(lesson) {
    const [none] = lesson.results();
    lesson.set({ spared: 1 });
    const [[one], largest] = [lesson.results(), lesson.largest];
    assert.deepEqual([none.right, one.right], [false, true]);
    lesson.claims("A block is nearly one layer", largest > 40, largest);
    lesson.claims("wins back more than twenty", farAbove(one, none), [none, one]);
    seen.block = { none, one };
    const price = () => lesson.numbers(/costs ([\d.]+) times/g)[0];
    const straight = price();
    lesson.set({ power: 0.1 });
    const prices = [straight, price()];
    lesson.claims("cost more alike", prices.join() === "10,1.3", prices);
    lesson.claims("but not this fit", lesson.largest === largest, largest);
    lesson.set({ spared: 8 });
    const [eight] = lesson.results();
    lesson.claims("the gain is gone", eight.rate <= none.rate + 2, [none, eight]);
  },

  function limits(lesson) {
    const [bare] = lesson.results();
    lesson.claims("Nine bare faces in ten", bare.right && about(0.9, bare), bare);
    lesson.set({ shift: 6 });
    const [slid] = lesson.results();
    lesson.claims("loses about half the faces", !slid.right && about(0.5, slid), slid);
    lesson.set({ shift: 0 });
    lesson.set({ stranger: true });
    const [stranger] = lesson.results();
    const isNearlyAll = stranger.rate > 108 && stranger.rate < 118;
    lesson.claims("Nearly all are turned away", isNearlyAll, stranger);
    lesson.claims("a confident wrong name", stranger.sure && !stranger.right, stranger);
    const { snow, slanted, level, block } = seen;
    const suitsL1 =
      snow.every(({ rate }) => rate <= snow[1].rate) && farAbove(slanted.l1, slanted.nuclear);
    lesson.claims("will do for bare faces", about(0.9, seen.bare), seen);
    lesson.claims("ℓ1 suits snow or a slanted bar", suitsL1, seen);
    lesson.claims("the nuclear norm a level one", farAbove(level.nuclear, level.l1), seen);
    lesson.claims("Truncation helps with a block", farAbove(block.one, block.none), seen);
  },

  function light(lesson) {
    const error = (changes) => lesson.set(changes).numbers(/error: ([\d.]+) grey/g)[0];
    const lamps = [-70, -50, -25, 0, 25, 50, 70].flatMap((across) =>
      [-45, -20, 0, 20, 45].map((up) => [across, up]),
    );
    const worst = Math.max(...lamps.map((lamp) => error({ lamp })));
    lesson.claims("under 15 grey levels, wherever the lamp goes", worst < 15, worst);
    const turned = error({ snapshots: true, lamp: [-45, 20] });
    lesson.claims("larger than under any lamp", turned > worst, [turned, worst]);
    const overAll = (snapshots) =>
      Array.from({ length: 120 }, (_, probe) => error({ probe, snapshots })).reduce(
        (a, b) => a + b,
      );
    const sums = [overAll(false), overAll(true)];
    lesson.claims("over twice as large", sums[1] > 2 * sums[0], sums);
  },

  function outlier(lesson) {
    const all = lesson.sweep("outlier", 1);
    const lost = all
      .filter(({ value }) => value >= 20)
      .map(({ splits: [pca], original }) => {
        const levels = pca.lowRank.data.toSorted();
        return levels.at(-1) > 19 * 255 && levels[512] < original.data.toSorted()[512] / 10;
      });
    lesson.claims(
      "At 20 times white and beyond, it keeps the pixel and drops",
      lost.every(Boolean),
      lost,
    );
    const errors = all.map(({ splits }) => splits[1].error);
    lesson.claims("Robust PCA is exact at every brightness", errors.every(isExact), errors);
    lesson.claims("This cloth is a single layer", all[0].splits[1].rank === 1);
  },

  function trade(lesson) {
    const all = lesson.sweep("price", 0.5);
    const [[cheap], [dear]] = [all[0].splits, all.at(-1).splits];
    lesson.claims("so cheap that L is empty", cheap.rank === 0, cheap.rank);
    lesson.claims(
      "so dear that S is empty",
      dear.sparse.data.every((error) => error === 0),
    );
    const middle = all
      .filter(({ value }) => value >= 0 && value <= 1)
      .map(({ splits }) => splits[0]);
    const errors = middle.map(({ error }) => error);
    lesson.claims(
      "From the usual λ to twice that, the picture comes back exactly",
      errors.every(isExact),
      errors,
    );
    lesson.claims(
      "Three layers",
      middle.every(({ rank }) => rank === 3),
    );
  },

  function ambiguity(lesson) {
    const all = lesson.sweep("spread", 1);
    const errors = all.map(({ splits }) => splits[0].error);
    lesson.claims(
      "Over 16 rows or more",
      errors.slice(2).every(isExact) && !isExact(errors[1]),
      errors,
    );
    const spoilt = all.map(
      ({ original, damaged }) =>
        damaged.data.filter((level, at) => level !== original.data[at]).length,
    );
    lesson.claims(
      "The damage never grows",
      spoilt.every((count) => Math.abs(count / 96 ** 2 - 0.04) < 0.006),
      spoilt,
    );
    lesson.claims("In 4 rows, none are left", spoilt[0] === 4 * 96 && errors[0] > 0.03, errors);
    const star = 8 * 96 + 20;
    const kept = lesson
      .set({ star: true })
      .sweep("spread", 1)
      .map(({ original, splits }, at) => {
        const without = all[at].original.data[star];
        return (splits[0].lowRank.data[star] - without) / (original.data[star] - without);
      });
    lesson.claims(
      "it is removed with the snow",
      kept.every((share) => Math.abs(share) < 0.05),
      kept,
    );
  },

  function counting(lesson) {
    const all = lesson.sweep("snow", 0.05);
    const are = (from, to, wanted) =>
      all
        .filter(({ value }) => value >= from && value <= to)
        .every(({ splits }) => splits.every(({ error }, at) => isExact(error) === wanted[at]));
    const errors = all.map(({ splits }) => splits.map(({ error }) => error));
    lesson.claims("Up to 10% snow both are exact", are(0, 0.1, [true, true]), errors);
    lesson.claims(
      "From 15% to 35%, only Schatten recovery is",
      are(0.15, 0.35, [false, true]),
      errors,
    );
    lesson.claims("from 50% both fail", are(0.5, 0.8, [false, false]), errors);
  },
];

for (const [index, check] of STEPS.entries()) {
  test(`the claims of step ${index + 1} hold: ${check.name}`, () => check(new Lesson(index + 1)));
}
