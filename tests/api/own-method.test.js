/** The user's method beside the lab's: as a function, and as predictions for a saved test set. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery } from "../../dist/api.js";
import { inProject } from "../../scripts/support/paths.js";
import { arraysOf } from "../support/npz.js";
import { pythonFor } from "../support/python.js";

const NAMES = ["007", "=1+1", "José", 'a, "b"', "1e3"];

/** Ten people, the first five under awkward names. */
function people(path) {
  const all = Gallery.fromFiles([{ path, bytes: readFileSync(inProject("faces", path)) }]);
  const pictures = all.pictures().flatMap(({ label, image }) => {
    const at = all.labels.indexOf(label);
    return at < 10 ? { label: NAMES[at] ?? label, image } : [];
  });
  return Gallery.fromImages(pictures, { width: 23, height: 28 });
}

const [gallery, probes] = ["gallery.zip", "probes.zip"].map(people);
const measure = (options) =>
  gallery.measure(probes, { methods: ["msr"], occluder: "photo", ...options });

function finished(run) {
  while (run.step());
  return run;
}

const rights = (run, series) =>
  run
    .points()
    .filter((point) => point.series === series)
    .map(({ right }) => right);
const sum = (counts) => counts.reduce((a, b) => a + b);

function textsOf({ shape: [count], data }) {
  const width = data.length / count;
  const text = (at) => String.fromCodePoint(...data.subarray(at * width, (at + 1) * width));
  return Array.from({ length: count }, (_, at) => text(at).replace(/\0+$/, ""));
}

test("a function sees the pixels that the methods and the test set do, even under a random cover", () => {
  const seen = [];
  const mine = (probe) => (
    seen.push(probe.data.join()),
    gallery.classify(probe, { method: "msr" }).scores[0].label
  );
  const occluder = (probe, share) => ({
    ...probe,
    data: probe.data.map((level) => (Math.random() < share ? 255 : level)),
  });
  const run = finished(measure({ methods: ["msr", mine], occluder, shares: [0, 0.8] }));
  assert.deepEqual(rights(run, 1), rights(run, 0));
  assert.ok(rights(run, 0)[1] < rights(run, 0)[0]);
  assert.equal(run.points().at(-1).method, "mine");
  assert.ok(run.times().length === 2 && run.times().every((time) => time > 0));
  const { data } = arraysOf(Buffer.from(run.testSet().bytes)).probes;
  const saved = seen.map((_, at) => data.subarray(at * 644, (at + 1) * 644).join());
  assert.deepEqual(saved.sort(), seen.sort());
});

test("a picture is an occluder, and a function's own error reaches the caller", () => {
  const black = { width: 2, height: 2, data: new Uint8Array(4) };
  const names = [{ occluder: black }, { photo: black }, {}].map((it) => measure(it).testSet().name);
  assert.ok(names[0] === names[1] && names[1] !== names[2]);
  const error = new RangeError("mine");
  const fail = () => {
    throw error;
  };
  assert.throws(
    () => measure({ methods: [fail] }).step(),
    (thrown) => thrown === error,
  );
  assert.throws(
    () => measure({ occluder: fail }),
    (thrown) => thrown === error,
  );
  assert.throws(() => measure({ methods: [() => 1] }).step(), /“1”, which is not one of/);
  assert.throws(() => measure({ methods: [async () => "007"] }).step(), /a label, at once/);
});

test("predictions are scored however they were saved, and refused by name if they do not fit", () => {
  const run = measure({ shares: [0, 0.5] });
  const { name, bytes } = run.testSet();
  assert.ok(!("answers" in arraysOf(Buffer.from(run.testSet({ answers: false }).bytes))));
  const [ids, answers] = ["ids", "answers"].map((key) =>
    textsOf(arraysOf(Buffer.from(bytes))[key]),
  );
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const rows = ids.map((id, at) => `${id},${quoted(answers[at])}`);
  const add = (path, lines) => run.addPredictions(path, Buffer.from(lines.join("\r\n")));
  add("=cmd.csv", rows);
  add("excel.csv", [
    "\uFEFFTitle",
    "n;Prediction;ID",
    ...ids.map((id, at) => `${at};${quoted(answers[at].replace("007", "7"))};${id}`).reverse(),
  ]);
  add(
    "silent.csv",
    ids.map((id) => `${id},`),
  );
  assert.deepEqual(
    [1, 2, 3].map((series) => sum(rights(run, series))),
    [ids.length, ids.length, 0],
  );
  assert.match(run.csv(), /^1,'=cmd,/m);
  const other = measure({ occluder: "scarf" });
  assert.throws(
    () => other.addPredictions("ada.csv", Buffer.from(rows.join("\n"))),
    new RegExp(`ada.csv: it was made for the test set ${name}, and this one is scarf-`),
  );
  assert.throws(() => add("short.csv", rows.slice(1)), /lacks 1 of 56 probes/);
  assert.throws(() => add("twice.csv", [...rows, rows[0]]), /line 57.*twice/);
  assert.throws(() => add("who.csv", [`${ids[0]},Zed`]), /“Zed” is not one of/);
  assert.equal(run.points().length, 8);
});

test("NumPy's msr, and the notebook, come back as curves", (t) => {
  const python = pythonFor(t);
  if (!python) return;
  const run = finished(measure());
  writeFileSync(python.path("set.npz"), run.testSet().bytes);
  python.run("-B", inProject("benches/baseline.py"), "set.npz", "numpy.csv");
  run.addPredictions("numpy.csv", python.file("numpy.csv").bytes);
  const gaps = rights(run, 1).map((right, at) => Math.abs(right - rights(run, 0)[at]));
  assert.ok(sum(gaps) <= run.total / 100, `${gaps} of ${run.total}`);

  writeFileSync(python.path("n.ipynb"), readFileSync(inProject("examples/your-method.ipynb")));
  const shown = python.run("-m", "nbconvert", "--execute", "--to=markdown", "--stdout", "n.ipynb");
  run.addPredictions("my-method.csv", python.file("my-method.csv").bytes);
  const curve = /\{0\.0: .*\}/.exec(shown)[0].match(/(?<=: )[\d.]+/g);
  assert.deepEqual(
    curve.map((share) => Math.round(share * probes.size)),
    rights(run, 2),
  );
  assert.ok(rights(run, 2)[0] >= 25);
});
