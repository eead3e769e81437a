import assert from "node:assert/strict";
import { test } from "node:test";
import { cutToRank, recover, recoveryMethods, singularValues, startRecovery } from "occlusion-lab";

const [width, height] = [50, 40];
const entry = (row, column) =>
  Math.sin(row) * Math.cos(2 * column) + Math.cos(3 * row + 1) * Math.sin(column * column);
const truth = Float32Array.from({ length: width * height }, (_, at) =>
  entry(Math.floor(at / width), at % width),
);
const isHit = (at) => (at * at * 7 + at * 3) % 101 < 5;
const matrix = { width, height, data: truth.map((value, at) => (isHit(at) ? value + 4 : value)) };

for (const method of [undefined, "rpca", "pursuit"]) {
  test(`${method ?? "the default"} recovers a planted matrix, row by row`, () => {
    const { lowRank, sparse, rank, status } = recover(matrix, { method });
    assert.deepEqual(
      [lowRank.width, lowRank.height, rank, status],
      [width, height, 2, "converged"],
    );
    assert.ok(truth.every((value, at) => Math.abs(lowRank.data[at] - value) < 2e-3));
    assert.ok(sparse.data.every((value, at) => Math.abs(value - (isHit(at) ? 4 : 0)) < 2e-3));
  });
}

test("NaN is filled in, and a row with nothing in it is named", () => {
  const isMissing = (at) => at < width || (at * at * 11 + at) % 97 < 20;
  const data = matrix.data.map((value, at) => (isMissing(at) ? NaN : value));
  const { lowRank, emptyRows, emptyColumns } = recover({ width, height, data });
  assert.deepEqual([emptyRows, emptyColumns], [[0], []]);
  assert.ok(lowRank.data.subarray(0, width).every(Number.isNaN));
  assert.ok(truth.every((value, at) => at < width || Math.abs(lowRank.data[at] - value) < 2e-3));
});

test("stepping ends where recover does", () => {
  for (const { name: method } of recoveryMethods()) {
    const recovery = startRecovery(matrix, { method });
    while (recovery.step());
    const result = recover(matrix, { method });
    assert.deepEqual(recovery.result(), result);
    assert.equal(recovery.progress().iteration, result.iterations);
    recovery.dispose();
  }
});

test("cutting to a rank keeps the leading singular values", () => {
  const [before, after] = [matrix, cutToRank(matrix, 3)].map(singularValues);
  assert.ok(before.length > 3);
  assert.equal(after.filter((value) => value > 1e-4 * after[0]).length, 3);
  assert.ok([0, 1, 2].every((at) => Math.abs(after[at] / before[at] - 1) < 1e-5));
});

const huge = { width: 6000, height: 6000, data: new Uint8Array(36e6) };
for (const [call, message] of [
  [
    () => recover({ ...matrix, data: matrix.data.with(51, Infinity) }),
    /matrix: .*inf at row 1, column 1/,
  ],
  [() => recover({ ...matrix, width: 3 }), /matrix: data has length/],
  [() => recover(huge), /6000 × 6000 is over the limit/],
  [() => recover(matrix, { method: "msr" }), /unknown method "msr": choose from schatten/],
  [() => recover(matrix, { method: "rpca", alpha: 1 }), /unknown option "alpha"/],
  [() => cutToRank(matrix, 0), /rank must be a whole number above 0/],
]) {
  test(`refuses with ${message}, and still works`, () => {
    assert.throws(call, message);
    assert.equal(recover(matrix).rank, 2);
  });
}
