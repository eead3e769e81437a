import assert from "node:assert/strict";
import { test } from "node:test";
import { coverPhoto, paint, resize } from "occlusion-lab";

const flat = (width, height, level) => ({
  width,
  height,
  data: new Uint8Array(width * height).fill(level),
});
const halves = { width: 4, height: 2, data: Uint8Array.of(10, 10, 90, 90, 10, 10, 90, 90) };

test("a photo mark shows the photo in its rectangle, whichever corner comes first", () => {
  const corners = [
    [0.25, 0.5],
    [0.75, 0.75],
  ];
  for (const [from, to] of [corners, corners.toReversed()]) {
    const { picture, covered } = paint(flat(4, 4, 200), [{ kind: "photo", from, to }], halves);
    assert.deepEqual([...picture.data.slice(8, 12)], [200, 10, 90, 200]);
    assert.equal(covered, 2 / 16);
  }
});

test("a photo mark far larger than the picture covers it", () => {
  const marks = [{ kind: "photo", from: [-1e9, -1e9], to: [1e9, 1e9] }];
  assert.equal(paint(flat(4, 4, 200), marks, halves).covered, 1);
});

test("a photo mark shows the built-in photo unless it is given another", () => {
  const photo = coverPhoto();
  const marks = [{ kind: "photo", from: [0, 0], to: [1, 1] }];
  assert.deepEqual(paint(flat(photo.width, photo.height, 200), marks).picture, photo);
});

test("resize crops to the shape and averages", () => {
  assert.deepEqual([...resize(halves, 2, 1).data], [10, 90]);
  assert.deepEqual([...resize(halves, 1, 1).data], [50]);
  assert.throws(() => resize(halves, 0, 1), /width/);
  assert.throws(() => resize(halves, 20_000, 20_000), /limit/);
});
