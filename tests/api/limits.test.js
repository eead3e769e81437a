import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "occlusion-lab";
import { FACES, assertUsable, blank, gallery, speckled, wasmBytes } from "./capped.js";

const { Gallery } = lab;
const EYES = [
  [0.3, 0.4],
  [0.7, 0.4],
];
const FULL = { width: 256, height: 256 };
const { image: face } = FACES[0];
const vast = blank(25_000, 25_000);
const wide = blank(2e6, 1);
const unsolvable = blank(7000, 7000);
const tile = speckled(256, 256);
const times = (count, value) => Array(count).fill(value);
const labelled = (count, image) => times(count, { label: "a", image });
const novel = "a".repeat(6e7);
const endless = { kind: "stroke" };
endless.points = [endless];

const MEGAPIXELS = /over the limit of 100 megapixels/;
const SIDE = /over the limit of 1000000 pixels a side/;
const ENTRIES = /over the limit of \d+ entries/;
const VALUES = /values in \w+ are over the limit of 1000000/;
const CHARACTERS = /characters in \S+ are over the limit of 50000000/;
const MEMORY = /limit of WebAssembly's memory/;

for (const [name, call, message] of [
  ["300 frames of 1080p to stack", () => lab.stack(times(300, blank(1920, 1080))), MEGAPIXELS],
  ["625 megapixels to classify", () => gallery.classify(vast), MEGAPIXELS],
  ["625 megapixels to recover", () => lab.recover(vast), ENTRIES],
  [
    "8,200 fractional pictures of 256 × 256",
    () => Gallery.fromImages(labelled(8200, tile), FULL),
    /gallery's limit of 2000 MB/,
  ],
  ["10,001 pictures", () => Gallery.fromImages(labelled(10_001, tile)), /at most 10000/],
  ["a new size of 50,000,000 × 1", () => lab.resize(face, 5e7, 1), SIDE],
  ["a new size of 625 megapixels", () => lab.resize(face, 25_000, 25_000), MEGAPIXELS],
  ["2,000,000 × 1 to resize", () => lab.resize(wide, 8, 8), SIDE],
  ["2,000,000 × 1 to classify", () => gallery.classify(wide), SIDE],
  ["2,000,000 × 1 to enrol", () => Gallery.fromImages(labelled(1, wide)), SIDE],
  [
    "far more data than the size says",
    () => lab.shift({ ...face, data: vast.data }, 1),
    /data has length/,
  ],
  [
    "625 megapixels to enrol",
    () => Gallery.fromImages(labelled(1, vast)),
    /images\[0\].*100 megapixels/,
  ],
  ["625 megapixels to unstack", () => lab.unstack(vast, 250, 100), MEGAPIXELS],
  ["625 megapixels to paint", () => lab.paint(vast, []), MEGAPIXELS],
  ["625 megapixels to paint with", () => lab.paint(face, [], vast), MEGAPIXELS],
  ["625 megapixels to align", () => gallery.align(vast, EYES), MEGAPIXELS],
  ["625 megapixels to frame", () => lab.frameFace(vast, EYES, { ...FULL, eyes: EYES }), MEGAPIXELS],
  ["625 megapixels to shuffle", () => lab.shuffle(vast, "rows"), MEGAPIXELS],
  ["625 megapixels to compare", () => lab.relativeError(vast, vast), MEGAPIXELS],
  ["625 megapixels to save", () => lab.zipPictures({ gallery: labelled(1, vast) }), MEGAPIXELS],
  ["49 million entries for norms", () => lab.norms(unsolvable), ENTRIES],
  ["49 million entries to cut", () => lab.cutToRank(unsolvable, 1), ENTRIES],
  ["49 million entries to decompose", () => lab.singularValues(unsolvable), ENTRIES],
  [
    "49 million entries to cluster",
    () => lab.cluster(blank(700, 70_000), { clusters: 2 }),
    ENTRIES,
  ],
  ["2,000,000 columns to cluster", () => lab.cluster(wide, { clusters: 2 }), /limit of 2048/],
  ["2,000,000 columns to unstack", () => lab.unstack(wide, 1, 1), /limit of 1000000/],
  ["625 MB to zip", () => lab.zipFiles([{ path: "a", bytes: vast.data }]), /limit of 500 MB/],
  ["gigapixels to save", () => lab.zipPictures({ gallery: labelled(100, unsolvable) }), MEMORY],
  [
    "gigapixels to experiment on",
    () => lab.startExperiment("clustering", { faces: labelled(100, unsolvable) }),
    MEMORY,
  ],
  ["a list of two million", () => lab.holdOut(times(2e6, "a")), VALUES],
  ["a mark that holds itself", () => lab.paint(face, [endless]), VALUES],
  [
    "a label of 60 million letters",
    () => Gallery.fromImages([{ label: novel, image: face }]),
    CHARACTERS,
  ],
  ["as many in all the paths", () => lab.labelsOf(times(6000, novel.slice(0, 1e4))), CHARACTERS],
  ["as many in an option", () => gallery.classify(face, { method: novel }), CHARACTERS],
  ["as many in a mark", () => lab.paint(face, [{ kind: "text", text: novel }]), CHARACTERS],
  [
    "101 methods to measure",
    () => gallery.measure(gallery, { methods: times(101, "src"), occluder: "black" }),
    /methods are over the limit of 100/,
  ],
  [
    "1,001 shares to measure",
    () => gallery.measure(gallery, { methods: ["src"], occluder: "black", shares: times(1001, 0) }),
    /shares are over the limit of 1000/,
  ],
]) {
  test(`refuses ${name} before any copy, and still works`, () => {
    const before = wasmBytes();
    assert.throws(call, message);
    assert.equal(wasmBytes(), before);
    assertUsable();
  });
}

test("a matrix's side can be longer than a picture's", () => {
  const frame = speckled(1200, 1000);
  assert.deepEqual(lab.unstack(lab.stack([frame, frame]), 1200, 1000)[1], frame);
});

test("a gallery of slivers refuses to align", () => {
  const slivers = Gallery.fromImages(FACES, { width: 1, height: 65_536 });
  assert.throws(() => slivers.align(face, EYES), /limit of 100 to 1/);
  slivers.dispose();
});
