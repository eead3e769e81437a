import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  Gallery,
  cluster,
  paint,
  relativeError,
  stack,
  startClustering,
  unstack,
} from "occlusion-lab";

const path = "faces/gallery.zip";
const faces = Gallery.fromFiles([{ path, bytes: readFileSync(path) }])
  .pictures()
  .slice(0, 42);
const labels = faces.map((face) => face.label);
const covered = faces.map(({ image }, index) => {
  const [x, y] = [(index * 0.37) % 0.7, (index * 0.23) % 0.7];
  const block = { kind: "block", from: [x, y], to: [x + 0.3, y + 0.3], shade: 255 };
  return paint(image, [block]).picture;
});
const matrix = stack(covered);

test("stacked pictures are columns, and come back whole", () => {
  const { width, height, data } = covered[3];
  assert.deepEqual([matrix.width, matrix.height], [42, width * height]);
  assert.equal(matrix.data[42 * 100 + 3], data[100]);
  assert.deepEqual(unstack(matrix, width, height), covered);
});

test("an error is relative to the truth", () => {
  const pair = (...data) => ({ width: 2, height: 1, data: Float32Array.from(data) });
  assert.equal(relativeError(pair(3, 5), pair(3, 4)), 0.2);
  assert.equal(relativeError(pair(0, 0), pair(0, 0)), 0);
});

test("cleaning lets covered faces cluster, and labels only score", () => {
  const options = { clusters: 6, clean: { method: "schatten" } };
  const { accuracy, ...found } = cluster(matrix, { ...options, labels });
  assert.ok(accuracy > 0.85, `${accuracy}`);
  assert.ok(cluster(matrix, { clusters: 6, labels }).accuracy < accuracy - 0.2);
  assert.deepEqual(cluster(matrix, options), found);
});

test("a clustering can be read while it cleans", () => {
  const clustering = startClustering(matrix, { clusters: 6, clean: { method: "rpca" } });
  assert.ok(clustering.step());
  const { status, iterations, assignments, affinity } = clustering.result();
  assert.deepEqual([status, iterations, affinity.width], ["running", 1, 42]);
  assert.deepEqual(assignments, Array(42).fill(0));
  clustering.dispose();
});

test("mistakes are named", () => {
  for (const [options, message] of [
    [{ clusters: 43 }, /clusters must be from 1 to the matrix's 42 columns/],
    [{ clusters: 2, labels: ["a"] }, /labels must name each of the 42 columns/],
    [{ clusters: 2, clean: { method: "msr" } }, /clean: unknown method/],
    [{ clusters: 2, clean: {}, lambda: -1 }, /lambda/],
    [{ clusters: 2, affinity: "blunt" }, /affinity: .*sharp/],
  ]) {
    assert.throws(() => cluster(matrix, options), message);
  }
  assert.throws(() => stack([]), /at least one picture/);
  assert.throws(() => stack([covered[0], matrix]), /pictures\[1\]: its size is/);
  assert.throws(() => unstack(matrix, 3, 3), /not a picture of 3 × 3/);
  assert.throws(() => relativeError(matrix, covered[0]), /found: its size is/);
});
