import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, recoveryExperiments, startExperiment } from "occlusion-lab";

const path = "faces/gallery.zip";
const faces = Gallery.fromFiles([{ path, bytes: readFileSync(path) }]).pictures();

function after(trials, name, options) {
  const experiment = startExperiment(name, options);
  while (experiment.done < trials && experiment.step());
  return experiment;
}

test("every experiment has its whole table before its first step", () => {
  for (const { name } of recoveryExperiments()) {
    const experiment = startExperiment(name, { faces });
    const { columns, rows } = experiment.table();
    assert.ok(experiment.total > 0 && rows.length > 0, name);
    assert.ok(
      rows.every((row) => row.length === columns.length && row.includes(null)),
      name,
    );
    experiment.dispose();
  }
});

test("the grid's heat map fills cell by cell", () => {
  const experiment = after(1, "grid", { methods: ["schatten"] });
  const [{ kind, title, xLabel, xs, ys, values }] = experiment.charts();
  assert.deepEqual([kind, title, xLabel], ["heat", "schatten", "rank"]);
  assert.deepEqual([values.length, values[0].length], [ys.length, xs.length]);
  assert.deepEqual(values[0].slice(0, 2), [1, null]);
  assert.deepEqual(experiment.table().rows, [["schatten", 1, 1]]);
});

test("a phase diagram fills from coarse to fine, and shows where gaps become too many", () => {
  const [{ yLabel, values }] = after(9, "completion", { methods: ["schatten"] }).charts();
  assert.equal(yLabel, "missing (%)");
  const coarse = [0, 8, 16].map((row) => [0, 8, 16].map((column) => values[row][column]));
  assert.equal(values.flat().filter((value) => value !== null).length, 9);
  assert.deepEqual([coarse[0][1], coarse[1][0], coarse[1][2], coarse[2][1]], [1, 1, 0, 0]);
});

test("the grid's CSV holds the heat map's cells", () => {
  const experiment = after(7, "grid", { methods: ["rpca"] });
  const [{ xs, ys, values }] = experiment.charts();
  const [headings, ...lines] = experiment.csv().trim().split("\n");
  assert.equal(headings, "method,rank,outliers (%),solved,error");
  assert.deepEqual(
    lines.map((line) => line.replace(/,[^,]*$/, "")),
    ys.flatMap((y, row) => xs.map((x, column) => `rpca,${x},${y},${values[row][column] ?? ""}`)),
  );
});

test("clustering's chart has its first points within an eighth of the trials", () => {
  const experiment = startExperiment("clustering", { faces });
  while (experiment.done < experiment.total / 8) experiment.step();
  const [{ series }] = experiment.charts();
  assert.deepEqual(
    series.map(({ values }) => values[0] > 50),
    [true, true, true],
  );
});

test("schatten leaves under a fifth of rpca's error beneath text of random greys", () => {
  const { rows } = after(2, "text", { methods: ["schatten", "rpca"] }).table();
  const [[, , , error, , auc], [, , , rpcaError]] = rows;
  assert.ok(error < rpcaError / 5 && auc > 0.99, `${error} ${rpcaError} ${auc}`);
});

test("larger blocks defeat lrr alone", () => {
  const [chart] = after(Infinity, "clustering", { methods: ["lrr"], faces }).charts();
  const [{ values }] = chart.series;
  assert.equal(chart.logY, false);
  assert.ok(values[0] > 75 && values.at(-1) < 50, `${values}`);
});

test("the seed alone picks the matrices", () => {
  const csv = (seed) => after(1, "noisy", { methods: ["rpca"], seed }).csv();
  assert.equal(csv(1), csv(1));
  assert.notEqual(csv(1), csv(2));
});

test("mistakes are named", () => {
  assert.throws(() => startExperiment("gird"), /unknown experiment "gird": choose from grid/);
  assert.throws(() => startExperiment("grid", { methods: ["msr"] }), /unknown method "msr"/);
  assert.throws(() => startExperiment("clustering"), /6 faces each of at least 2 people/);
});
