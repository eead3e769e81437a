import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, occluders, paint, shift } from "occlusion-lab";

const load = (path) => Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);
const gallery = load("gallery.zip");
const faces = load("probes.zip")
  .pictures()
  .filter((_, index) => index % 10 === 0);
const probes = Gallery.fromImages(faces);

function finished(options) {
  const measurement = gallery.measure(probes, options);
  while (measurement.step());
  return measurement;
}

test("accuracy falls as more is covered, inside its interval", () => {
  const measurement = finished({ methods: ["lrc"], occluder: "white" });
  const points = measurement.points();
  assert.deepEqual(
    points.map(({ share }) => share),
    [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9],
  );
  assert.deepEqual([measurement.done, measurement.total, measurement.step()], [120, 120, false]);
  assert.ok(points[0].right >= 10 && points[9].right <= 4);
  for (const { low, right, trials, high } of points) {
    assert.ok(low <= right / trials && right / trials <= high && low < high);
  }
  const lines = measurement.csv().trim().split("\n");
  assert.equal(lines[0], "series,method,share,right,trials,accuracy,low,high");
  assert.ok(lines[2].startsWith(`0,lrc,0.1000,${points[1].right},12,`));
});

test("points fill in evenly", () => {
  const measurement = gallery.measure(probes, { methods: ["msr", "crc"], occluder: "black" });
  while (measurement.done < 30) measurement.step();
  const trials = new Set(measurement.points().map((point) => point.trials));
  assert.deepEqual(trials, new Set([1, 2]));
  measurement.dispose();
  assert.throws(() => measurement.step(), /disposed/);
});

for (const { name: occluder } of occluders()) {
  test(`a failure under ${occluder} can be painted again, and fails again`, () => {
    const [{ failures }] = finished({ methods: ["crc"], occluder, shares: [0.9] }).points();
    assert.ok(failures.length > 0);
    for (const { probe, marks } of failures) {
      const { picture, covered } = paint(faces[probe].image, marks);
      assert.ok(Math.abs(covered - 0.9) < 0.03);
      assert.notEqual(gallery.classify(picture, { method: "crc" }).label, faces[probe].label);
    }
  });
}

test("a point depends on the seed, and not on the other methods or shares", () => {
  const last = (options) =>
    finished({ occluder: "strokes", ...options })
      .points()
      .at(-1).failures;
  const alone = last({ methods: ["crc"], shares: [0.8] });
  assert.deepEqual(last({ methods: ["lrc", { method: "crc" }], shares: [0.1, 0.8] }), alone);
  assert.notDeepEqual(last({ methods: ["crc"], shares: [0.8], seed: 1 }), alone);
});

test("fixed marks go on every probe, after its shift", () => {
  const marks = [{ kind: "block", from: [0, 0.3], to: [1, 0.55], shade: 0 }];
  const isRight = ({ label, image }) =>
    gallery.classify(paint(shift(image, 2), marks).picture, { method: "lrc" }).label === label;
  const right = (options) => finished({ methods: ["lrc"], ...options }).points()[0].right;
  const expected = faces.filter(isRight).length;
  assert.equal(right({ marks, shift: 2 }), expected);
  assert.notEqual(right({ marks }), expected);
  assert.notEqual(right({ marks: [], shift: 2 }), expected);
});

test("a stranger meets the first ten other people, and is right to get no name", () => {
  const all = load("probes.zip");
  const named = all.pictures().flatMap(({ label, image }, probe) => {
    const people = gallery.labels.filter((other) => other !== label).slice(0, 10);
    const others = gallery.others(label);
    assert.deepEqual(others.labels, people);
    const { confident } = others.classify(image, { method: "crc" });
    others.dispose();
    return confident ? [probe] : [];
  });
  const measurement = gallery.measure(all, { methods: ["crc"], marks: [], strangers: true });
  while (measurement.step());
  const [{ right, trials, failures }] = measurement.points();
  assert.deepEqual([right, trials], [all.size - named.length, all.size]);
  assert.ok(failures.length > 0 && failures.every(({ probe }) => named.includes(probe)));
});

test("a bad argument is named", () => {
  const good = { methods: ["lrc"], occluder: "black" };
  for (const [bad, message] of [
    [{ methods: [] }, /methods/],
    [{ methods: ["lrc", "best"] }, /methods\[1\].*best/],
    [{ methods: [{ method: "msr", lambda: -1 }] }, /lambda/],
    [{ methods: [7] }, /methods\[0\]/],
    [{ occluder: "hat" }, /occluder "hat".*scarf/],
    [{ shares: [0.5, NaN] }, /shares\[1\]/],
    [{ shares: ["0.5"] }, /shares\[0\]/],
    [{ marks: [] }, /occluder must be left out/],
    [{ occluder: undefined, marks: [{ kind: "hat" }] }, /marks.*hat/],
    [{ shift: 0.5 }, /shift/],
    [{ strangers: 1 }, /strangers/],
    [{ seed: -1 }, /seed/],
    [{ share: 0.5 }, /"share"/],
  ]) {
    assert.throws(() => gallery.measure(probes, { ...good, ...bad }), message);
  }
  assert.throws(() => gallery.measure(faces, good), /probes must be a Gallery/);
  assert.throws(() => gallery.measure(gallery, good), /not in the gallery/);
});
