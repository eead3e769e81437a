import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, Studio, occluders, paint, samplePictures } from "occlusion-lab";

const pack = readFileSync("faces/studio.zip");
const studio = new Studio(pack);
const gallery = studio.gallery();

test("the gallery and the probes come person by person", () => {
  assert.deepEqual([gallery.size, gallery.width, gallery.height], [280, 56, 64]);
  assert.deepEqual(gallery.eyes().flat(), [0.29, 0.34, 0.71, 0.34].map(Math.fround));
  assert.equal(gallery.labels[9], "Person 10");
  assert.deepEqual(
    studio.probes().map(({ label }) => label),
    gallery.labels.flatMap((label) => [label, label, label]),
  );
});

test("a probe is under its own lamp unless it is given another", () => {
  const { lamp } = studio.probes()[7];
  assert.deepEqual(studio.probe(7), studio.probe(7, lamp));
  assert.notDeepEqual(studio.probe(7), studio.probe(7, [lamp[0] + 5, lamp[1]]));
});

test("the lamp lights the side that it is on, and the face is still named", () => {
  const rightHalf = ({ data }) =>
    data.reduce((sum, level, at) => sum + (at % 56 < 28 ? -level : level), 0);
  for (const azimuth of [-70, 70]) {
    for (const elevation of [-45, 0, 45]) {
      const probe = studio.probe(0, [azimuth, elevation]);
      assert.equal(Math.sign(rightHalf(probe)), Math.sign(azimuth));
      assert.equal(gallery.classify(probe, { method: "msr" }).label, "Person 1");
    }
  }
});

test("a measurement's failures under a given photo can be painted again", () => {
  assert.deepEqual(occluders().at(-1), { name: "photo", title: "Photo" });
  const faces = gallery.labels
    .slice(0, 8)
    .map((label, at) => ({ label, image: studio.probe(3 * at) }));
  const probes = Gallery.fromImages(faces);
  const options = { methods: ["crc"], occluder: "photo", shares: [0.5] };
  const failedUnder = (photo) => {
    const measurement = gallery.measure(probes, { ...options, photo });
    while (measurement.step());
    return measurement.points()[0].failures;
  };
  const photo = samplePictures()[0].image;
  const failures = failedUnder(photo);
  assert.ok(failures.length > 0);
  for (const { probe, marks } of failures) {
    const { picture } = paint(faces[probe].image, marks, photo);
    assert.notEqual(gallery.classify(picture, { method: "crc" }).label, faces[probe].label);
  }
  // Under a photo of one of the faces, that person cannot be missed.
  const whole = gallery.measure(probes, { ...options, shares: [1], photo: faces[0].image });
  while (whole.step());
  assert.deepEqual(
    whole
      .points()[0]
      .failures.map(({ probe }) => probe)
      .sort(),
    [1, 2, 3, 4, 5, 6, 7],
  );
  assert.throws(() => failedUnder("cat"), /photo must be a picture/);
});

test("bad arguments are named", () => {
  assert.throws(() => new Studio("studio.zip"), /bytes must be a Uint8Array/);
  assert.throws(() => new Studio(new Uint8Array()), /not a Studio pack/);
  assert.throws(() => new Studio(readFileSync("faces/gallery.zip")), /not a Studio pack/);
  assert.throws(() => new Studio(pack.subarray(0, 9999)), /bytes.*damaged/);
  assert.throws(() => studio.probe(120), /index must be from 0 to 119, not 120/);
  for (const index of [-1, 0.5, "1", undefined]) assert.throws(() => studio.probe(index), /index/);
  for (const lamp of [null, [0], [0, "0"], [NaN, 0], [0, 91]]) {
    assert.throws(() => studio.probe(0, lamp), /lamp/);
  }
});

test("a gallery outlives its studio", () => {
  const brief = new Studio(pack);
  const [kept, probe] = [brief.gallery(), brief.probe(3)];
  brief.dispose();
  assert.throws(() => brief.probes(), /studio has been disposed/);
  assert.equal(kept.classify(probe).label, "Person 2");
});
