import assert from "node:assert/strict";
import { test } from "node:test";
import { norms, shift, shuffle } from "occlusion-lab";

const matrix = (width, values) => ({
  width,
  height: values.length / width,
  data: Float32Array.from(values),
});
const counting = matrix(4, [...Array(32).keys()]);

test("the norms of a diagonal matrix are those of its diagonal", () => {
  const { l1, l2, nuclear } = norms(matrix(2, [3, 0, 0, -4]));
  assert.deepEqual([l1, l2], [7, 5]);
  assert.ok(Math.abs(nuclear - 7) < 1e-5);
  assert.deepEqual(norms(matrix(2, [0, 0])), { l1: 0, l2: 0, nuclear: 0 });
});

test("a shuffle keeps its pieces whole, and follows its seed", () => {
  const inRows = ({ data }) => data.every((value, at) => value === data[at - (at % 4)] + (at % 4));
  for (const pieces of ["pixels", "rows"]) {
    const shuffled = shuffle(counting, pieces, 1);
    assert.deepEqual(shuffled.data.toSorted(), counting.data);
    assert.equal(inRows(shuffled), pieces === "rows");
    assert.deepEqual(shuffle(counting, pieces, 1), shuffled);
    assert.notDeepEqual(shuffle(counting, pieces, 2), shuffled);
  }
  assert.throws(() => shuffle(counting, "columns"), /pieces.*columns/);
});

test("a shift repeats the edge", () => {
  const shifted = (pixels) => [...shift(matrix(3, [1, 2, 3, 4, 5, 6]), pixels).data];
  assert.deepEqual(shifted(1), [1, 1, 2, 4, 4, 5]);
  assert.deepEqual(shifted(-1), [2, 3, 3, 5, 6, 6]);
  assert.deepEqual(shifted(9), [1, 1, 1, 4, 4, 4]);
  assert.throws(() => shifted(0.5), /pixels must be a whole number/);
});
