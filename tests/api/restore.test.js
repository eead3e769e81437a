import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, paint, resize } from "occlusion-lab";

const load = (path) => Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);
const gallery = load("gallery.zip");
const { label, image } = load("probes.zip").pictures()[3];
const probe = paint(image, [{ kind: "scarf", at: [0.5, 0.6] }]).picture;
const damage = ({ data }) => Math.hypot(...Array.from(image.data, (level, at) => level - data[at]));

test("the restored picture is the probe with the face in the cover's place", () => {
  const { face, cover, restored } = gallery.restore(probe, label);
  for (const [at, share] of cover.data.entries()) {
    assert.ok(share >= 0 && share <= 1);
    const expected = (1 - share) * probe.data[at] + share * face.data[at];
    assert.ok(Math.abs(restored.data[at] - expected) < 1e-3);
  }
  assert.ok(damage(restored) < 0.5 * damage(probe));
});

test("a probe of another size is restored at the working size", () => {
  for (const picture of Object.values(gallery.restore(resize(probe, 92, 112), label))) {
    assert.deepEqual([picture.width, picture.height], [gallery.width, gallery.height]);
  }
});

test("where nothing shows, all is cover and the face is the person's mean", () => {
  const photos = gallery.pictures().filter((photo) => photo.label === label);
  const mean = (at) => photos.reduce((sum, one) => sum + one.image.data[at], 0) / photos.length;
  const flat = (level) => ({ ...image, data: new Uint8Array(image.data.length).fill(level) });
  const fur = paint(image, [{ kind: "texture", from: [0, 0], to: [1, 1], seed: 1 }]).picture;
  for (const blank of [flat(0), flat(90), flat(255), fur]) {
    const { cover, restored } = gallery.restore(blank, label);
    assert.ok(cover.data.every((share) => share === 1));
    assert.ok(restored.data.every((level, at) => Math.abs(level - mean(at)) < 0.01));
  }
});

test("a bad argument is named, and the gallery stays usable", () => {
  assert.throws(() => gallery.restore(probe, "Nobody"), /label "Nobody" is not in the gallery/);
  assert.throws(() => gallery.restore(probe), /label/);
  assert.throws(() => gallery.restore(undefined, label), /probe/);
  const data = Float32Array.from(probe.data).fill(NaN, 0, 1);
  assert.throws(() => gallery.restore({ ...probe, data }, label), /probe/);
  assert.deepEqual(gallery.restore(probe, label), gallery.restore(probe, label));
});
