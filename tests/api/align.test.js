import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gallery, findFaces, frameFace, looksAligned } from "occlusion-lab";

const gallery = Gallery.fromFiles([{ path: "g.zip", bytes: readFileSync("faces/gallery.zip") }]);
const { label, image } = gallery.pictures()[30];
const pair = (x1, y1, x2, y2) => [
  [x1, y1],
  [x2, y2],
];
const eyes = pair(0.42, 0.44, 0.58, 0.48);
const photo = frameFace(image, gallery.eyes(), { width: 640, height: 480, eyes });

test("align finds the framing from clicks that are off, in either order", () => {
  const clicks = pair(0.43, 0.45, 0.57, 0.47);
  const aligned = gallery.align(photo, clicks);
  for (const [index, share] of aligned.eyes.flat().entries()) {
    assert.ok(Math.abs(share - eyes.flat()[index]) < 0.004, String(aligned.eyes));
  }
  assert.equal(gallery.classify(aligned.picture).label, label);
  assert.deepEqual(gallery.align(photo, clicks.toReversed()), aligned);
  const frame = { width: gallery.width, height: gallery.height, eyes: gallery.eyes() };
  assert.deepEqual(frameFace(photo, aligned.eyes, frame), aligned.picture);
});

test("a face is found and followed with no clicks, and an empty frame has none", () => {
  const empty = { ...photo, data: new Uint8Array(photo.data.length) };
  const [face, ...others] = findFaces(photo);
  assert.deepEqual([others, findFaces(empty)], [[], []]);
  assert.equal(gallery.classify(gallery.align(photo, face.eyes).picture).label, label);
  const follower = gallery.follow();
  assert.equal(gallery.classify(follower.next(photo).picture).label, label);
  assert.equal(follower.next(empty), undefined);
  assert.throws(() => follower.next(null), /frame must be a picture/);
  assert.throws(() => findFaces(null), /photo must be a picture/);
  follower.dispose();
});

test("a crop looks aligned, and a webcam's photo does not", () => {
  assert.equal(looksAligned([{ image, sourceWidth: 92, sourceHeight: 112 }]), true);
  assert.equal(looksAligned([{ image: photo, sourceWidth: 640, sourceHeight: 480 }]), false);
});

test("bad arguments are named", () => {
  const frame = { width: 46, height: 56, eyes };
  const same = pair(0.5, 0.5, 0.5, 0.5);
  assert.throws(() => gallery.align(photo, same), /eyes coincide/);
  assert.throws(() => gallery.align(photo, pair(NaN, 0, 1, 1)), /eyes must be finite.*NaN/);
  assert.throws(() => gallery.align(photo, pair(270, 210, 370, 230)), /eyes must be.*shares/);
  assert.throws(() => gallery.align(photo, [eyes[0]]), /eyes must be two points/);
  assert.throws(() => gallery.align(null, eyes), /photo must be a picture/);
  assert.throws(() => frameFace(photo, eyes, { ...frame, eyes: same }), /frame's eyes coincide/);
  assert.throws(() => frameFace(photo, eyes, { ...frame, width: 1e6 }), /a frame must have/);
  assert.throws(() => looksAligned([{ image }]), /pictures\[0\]\.sourceWidth/);
  assert.equal(frameFace(photo, eyes, frame).data.length, 46 * 56);
});
