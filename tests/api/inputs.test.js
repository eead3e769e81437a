import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "occlusion-lab";

const { Gallery, GalleryBuilder } = lab;
const picture = (seed, Values = Uint8Array) => ({
  width: 12,
  height: 10,
  data: Values.from({ length: 120 }, (_, at) => (at * at * seed + seed) % 101),
});
const holding = (value, Values = Float64Array) => {
  const { data, ...size } = picture(1, Values);
  return { ...size, data: data.with(13, value) };
};
const numbered = [7, 0, 2.5].map((label, at) => ({ label, image: picture(at + 1) }));

test("every typed array of numbers gives the answer of the same bytes", () => {
  const gallery = Gallery.fromImages(numbered);
  const expected = gallery.classify(picture(2));
  for (const Values of [
    Float64Array,
    Int8Array,
    Int16Array,
    Int32Array,
    Uint16Array,
    Uint32Array,
  ]) {
    const images = numbered.map(({ label }, at) => ({ label, image: picture(at + 1, Values) }));
    assert.deepEqual(Gallery.fromImages(images).classify(picture(2, Values)), expected);
    assert.deepEqual(lab.norms(picture(2, Values)), lab.norms(picture(2)));
  }
  assert.equal(lab.shift(holding(-70_000, Int32Array), 0).data[13], -70_000);
  assert.throws(
    () => lab.norms({ width: 1, height: 1, data: BigInt64Array.of(1n) }),
    /picture\.data must be .* typed array of numbers/,
  );
});

test("a double that is too large is told apart from an infinity", () => {
  for (const call of [lab.recover, lab.norms]) {
    assert.throws(() => call(holding(-1e300)), /-1e300 at row 1, column 1, .*single precision/);
    assert.throws(() => call(holding(Infinity)), /inf at row 1, column 1; .*must be finite/);
  }
});

test("numbers serve as labels, and come back as strings", () => {
  const gallery = Gallery.fromImages(numbered);
  assert.deepEqual(gallery.labels, ["7", "0", "2.5"]);
  assert.equal(gallery.classify(picture(2)).label, "0");
  const builder = new GalleryBuilder();
  builder.addPicture(3, picture(1));
  builder.addPicture("3", picture(2));
  assert.deepEqual(builder.build().labels, ["3"]);
  const bytes = lab.zipPictures({ gallery: numbered });
  assert.deepEqual(Gallery.fromFiles([{ path: "a.zip", bytes }]).labels, gallery.labels);
  assert.deepEqual(lab.holdOut([1, "1", 1]), [false, true, false]);
  const matrix = lab.stack([1, 1, 2, 2].map((seed) => picture(seed)));
  assert.equal(lab.cluster(matrix, { clusters: 2, labels: [5, 5, 6, 6] }).accuracy, 1);
  assert.throws(() => builder.addPicture(NaN, picture(1)), /label must be a string or a finite/);
});

test("NaN passes through stacking and into recovery, and is refused elsewhere", () => {
  const gappy = holding(NaN, Float32Array);
  assert.deepEqual(lab.unstack(lab.stack([picture(2), gappy]), 12, 10)[1], gappy);
  lab.startRecovery(gappy).dispose();
  const eyes = [
    [0.3, 0.4],
    [0.7, 0.4],
  ];
  for (const call of [
    () => Gallery.fromImages([{ label: "a", image: gappy }]),
    () => Gallery.fromImages(numbered).classify(gappy),
    () => lab.frameFace(gappy, eyes, { width: 8, height: 8, eyes }),
    () => lab.paint(gappy, []),
    () => lab.resize(gappy, 4, 4),
    () => lab.shift(gappy, 1),
    () => lab.norms(gappy),
    () => lab.cutToRank(gappy, 1),
    () => lab.relativeError(gappy, gappy),
    () => lab.cluster(gappy, { clusters: 2 }),
  ]) {
    assert.throws(call, /NaN at row 1, column 1/);
  }
});
