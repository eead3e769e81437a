import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, methods, paint, readPicture } from "occlusion-lab";

const load = (path) => Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);
const gallery = load("gallery.zip");
const probes = load("probes.zip").pictures();
const face = probes[3].image;
const msr = { method: "msr" };
const norm = (values) => Math.hypot(...values);

test("the built-in gallery has seven pictures of each person, and no probe", () => {
  assert.deepEqual([gallery.size, gallery.labels.length, gallery.skipped], [280, 40, []]);
  const atoms = new Set(gallery.pictures().map(({ image }) => image.data.join()));
  assert.equal(probes.length, 118);
  assert.ok(probes.every(({ image }) => !atoms.has(image.data.join())));
});

for (const { name: method, lowestWins } of methods()) {
  test(`${method} names a face, and its pictures sum to the probe`, () => {
    const result = gallery.classify(face, { method });
    assert.deepEqual([result.label, result.status], [probes[3].label, "converged"]);
    const scores = result.scores.map(({ score }) => (lowestWins ? score : -score));
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => a - b),
    );
    assert.equal(scores.length, 3);
    const { reconstruction, residual } = result;
    assert.ok(
      face.data.every((y, at) => Math.abs(reconstruction.data[at] + residual.data[at] - y) < 1e-3),
    );
  });
}

test("a result names the test that decided it, unless verify is false", () => {
  const { check, ...checked } = gallery.classify(face, msr);
  assert.deepEqual([check.test, check.passed, checked.confident], ["lead", true, true]);
  assert.ok(check.figure > check.threshold);
  assert.deepEqual(gallery.classify(face, { ...msr, verify: false }), {
    ...checked,
    confident: false,
  });
  assert.throws(() => gallery.classify(face, { verify: 0 }), /verify must be true or false/);

  const flat = gallery.classify({ ...face, data: face.data.map(() => 90) }, msr);
  assert.deepEqual([flat.check.test, flat.check.figure, flat.hasEvidence], ["detail", 0, false]);
});

test("coefficients follow the order given, for unit-norm atoms and probe", () => {
  const images = gallery.pictures().map((_, at, all) => all[(at * 11) % all.length]);
  const { coefficients, reconstruction } = Gallery.fromImages(images).classify(face, msr);
  const weights = images.map(
    ({ image }, at) => (coefficients[at] * norm(face.data)) / norm(image.data),
  );
  for (const pixel of [0, 1000, 2575]) {
    const mix = images.reduce((sum, { image }, at) => sum + weights[at] * image.data[pixel], 0);
    assert.ok(Math.abs(mix - reconstruction.data[pixel]) < 0.05);
  }
});

test("stepping ends where classify does, and explains the same verdict", () => {
  const { picture, covered } = paint(face, [
    { kind: "block", from: [0, 0], to: [1, 0.25], shade: 0 },
  ]);
  assert.equal(covered, 0.25);
  const solver = gallery.start(picture, { ...msr, top: 5 });
  assert.equal(solver.status, "running");
  while (solver.step()) assert.ok(solver.progress().gap >= 0);
  const result = gallery.classify(picture, { ...msr, top: 5 });
  assert.deepEqual(solver.result(), result);
  const { classes, singularValues } = solver.explain();
  assert.deepEqual(
    classes.map(({ label, score }) => ({ label, score })),
    result.scores,
  );
  assert.ok(
    Math.abs(norm(singularValues) - norm(result.residual.data) / norm(picture.data)) < 1e-4,
  );
  solver.dispose();
  assert.throws(() => solver.step(), /solver has been disposed/);
});

test("a probe of another size is brought to the working size", () => {
  const data = Uint8Array.from(
    { length: 92 * 112 },
    (_, at) => face.data[46 * Math.floor(at / 184) + ((at % 92) >> 1)],
  );
  assert.deepEqual(
    gallery.classify({ width: 92, height: 112, data }, msr),
    gallery.classify(face, msr),
  );
});

test("readPicture decodes to bytes", () => {
  const picture = readPicture(Buffer.from("P2 2 1 255 7 200 "));
  assert.deepEqual(picture, { width: 2, height: 1, data: Uint8Array.of(7, 200) });
});

test("results outlive their gallery", () => {
  const brief = load("gallery.zip");
  const result = brief.classify(face, msr);
  brief.dispose();
  brief.dispose();
  assert.throws(() => brief.classify(face, msr), /gallery has been disposed/);
  assert.deepEqual(result, gallery.classify(face, msr));
});

const withNaN = { ...face, data: face.data.with(47, NaN) };
const one = [{ label: "a", image: face }];
const refusals = [
  [() => gallery.classify({ ...face, width: 45 }, msr), /probe: data has length 2576.*45 × 56/],
  [() => gallery.classify({ ...face, width: 1.5 }, msr), /probe\.width must be a whole number/],
  [() => gallery.classify({ ...face, data: [1] }, msr), /probe\.data must be a Uint8Array/],
  [() => gallery.classify(null, msr), /probe must be a picture/],
  [() => gallery.classify(withNaN, msr), /probe: data holds NaN at row 1, column 1/],
  [() => gallery.classify(face, "msr"), /options must be an object/],
  [() => gallery.classify(face, { method: "svm" }), /unknown method "svm": choose from .*msr/],
  [() => gallery.classify(face, { ...msr, lamda: 1 }), /unknown option "lamda": msr takes lambda/],
  [() => gallery.classify(face, { ...msr, lambda: NaN }), /lambda must be a number .* not NaN/],
  [() => gallery.classify(face, { ...msr, lambda: -1 }), /lambda must be a number from/],
  [() => gallery.classify(face, { ...msr, lambda: "1" }), /lambda must be a number/],
  [() => gallery.classify(face, { ...msr, lambda: {} }), /lambda must be a number/],
  [() => gallery.classify(face, { ...msr, top: 0 }), /top must be a whole number/],
  [
    () => gallery.classify(face, { ...msr, rule: "x" }),
    /rule must be one of probe, reconstruction/,
  ],
  [
    () => gallery.classify(face, { ...msr, tau: 0.1 }),
    /tau applies only when step is "linearised"/,
  ],
  [() => gallery.classify(face, { ...msr, preset: "x" }), /unknown preset "x"/],
  [() => Gallery.fromImages([]), /gallery is empty/],
  [() => Gallery.fromImages([{ label: null, image: face }]), /images\[0\]\.label must be a string/],
  [() => Gallery.fromImages([...one, { label: "b", image: withNaN }]), /images\[1\]\.image: .*NaN/],
  [() => Gallery.fromImages(one, { width: 0 }), /width must be a whole number above 0/],
  [() => Gallery.fromImages(one, { width: 9999 }), /over the limit/],
  [() => Gallery.fromImages(one, { size: 9 }), /unknown option "size"/],
  [() => Gallery.fromFiles([{ path: "a/1.png", bytes: Uint8Array.of(1) }]), /empty.*a\/1\.png/],
  [() => readPicture("face.png"), /bytes must be a Uint8Array/],
  [() => paint(face, [{ kind: "hat" }]), /marks.*hat/],
];

for (const [call, message] of refusals) {
  test(`refuses with ${message}, and still works`, () => {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message));
    assert.equal(gallery.classify(face, msr).label, probes[3].label);
  });
}

test("preparing in parts, even after another solver gave up halfway, changes no answer", () => {
  const fresh = load("gallery.zip");
  const quitter = fresh.start(face, msr);
  const shares = [quitter.prepare(), quitter.prepare()];
  quitter.dispose();
  const solver = fresh.start(face, msr);
  do shares.push(solver.prepare());
  while (shares.at(-1) < 1);
  assert.ok(shares.length > 5 && shares.every((share, at) => share > (shares[at - 1] ?? 0)));
  while (solver.step());
  assert.deepEqual(solver.result(), gallery.classify(face, msr));
});
