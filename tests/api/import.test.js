import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  Gallery,
  GalleryBuilder,
  holdOut,
  isLitter,
  labelsOf,
  openFile,
  readPicture,
  zipPictures,
} from "occlusion-lab";

const FORMATS = "tests/fixtures/formats";
const formats = readdirSync(FORMATS).map((path) => ({
  path,
  bytes: readFileSync(join(FORMATS, path)),
}));
const saved = { path: "saved.zip", bytes: readFileSync("tests/fixtures/saved-v1.zip") };
const faces = { path: "gallery.zip", bytes: readFileSync("faces/gallery.zip") };
const dot = { width: 1, height: 1, data: Uint8Array.of(9) };

for (const { path, bytes } of formats) {
  test(`${path} from another encoder reads to the levels that were written`, () => {
    const { width, height, data } = readPicture(bytes);
    assert.deepEqual([width, height], [37, 21]);
    const slack = /jpg|lossy/.test(path) ? 3 : 0.51;
    for (const [at, level] of data.entries()) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const written = 0.299 * (40 + 4 * x) + 0.587 * (60 + 2 * x + 4 * y) + 0.114 * (200 - 6 * y);
      assert.ok(Math.abs(level - written) <= slack, `${level} for ${written} at ${x}, ${y}`);
    }
  });
}

const data = process.env.OCCLUSION_LAB_DATA;
for (const [path, counts] of [
  ["att_faces.zip", [400, 40, 0]],
  ["CroppedYale.zip", [2414, 38, 56]],
]) {
  test(`${path} loads as distributed`, { skip: !data && "set OCCLUSION_LAB_DATA" }, () => {
    const gallery = Gallery.fromFiles([{ path, bytes: readFileSync(join(data, path)) }]);
    assert.deepEqual([gallery.size, gallery.labels.length, gallery.skipped.length], counts);
    gallery.dispose();
  });
}

test("stepping through a file gives the gallery that fromFiles does", () => {
  const file = openFile(faces.path, faces.bytes);
  assert.equal(file.saved, undefined);
  const builder = new GalleryBuilder();
  for (const [index, label] of labelsOf(file.paths).entries()) {
    builder.addPicture(label, file.read(index).image);
  }
  const stepped = builder.build();
  builder.dispose();
  file.dispose();
  assert.deepEqual(stepped.pictures(), Gallery.fromFiles([faces]).pictures());
  assert.throws(() => file.read(0), /disposed/);
});

test("a saved gallery gives the same results", () => {
  const gallery = Gallery.fromFiles([faces], { width: 20 });
  const loaded = Gallery.fromFiles([{ path: "saved.zip", bytes: gallery.toZip() }]);
  const probe = readPicture(formats[0].bytes);
  assert.deepEqual(loaded.classify(probe), gallery.classify(probe));
});

test("held-out probes come back as probes", () => {
  const labels = ["a/b", "a/b", "a/b", "=1+1"];
  assert.deepEqual(holdOut(labels), [false, true, false, false]);
  const gallery = labels.map((label) => ({ label, image: dot }));
  const file = openFile("saved.zip", zipPictures({ gallery, probes: [{ label: "", image: dot }] }));
  const known = labels.map((label) => ({ label, probe: false }));
  assert.deepEqual(file.saved, [...known, { label: "", probe: true }]);
  assert.deepEqual(file.read(4), { image: dot, sourceWidth: 1, sourceHeight: 1 });
});

test("a photo of 64 megapixels is read small", () => {
  const header = Buffer.from("P5 9248 6936 255 ");
  const bytes = Buffer.alloc(header.length + 9248 * 6936, 77);
  header.copy(bytes);
  const file = openFile("large.pgm", bytes);
  const { image, sourceWidth } = file.read(0, { longestSide: 1600 });
  file.dispose();
  assert.deepEqual([image.width, image.height, sourceWidth], [1600, 1200, 9248]);
  assert.ok(image.data.every((level) => level === 77));
});

test("a file over the limit is refused, and the builder keeps what it had", () => {
  const builder = new GalleryBuilder();
  builder.addPicture("ann", dot);
  const huge = new Uint8Array(500_000_001);
  builder.addFile("ann/film.mov", huge);
  huge.set(saved.bytes);
  assert.throws(() => builder.addFile("huge.zip", huge), /huge\.zip.*500 MB/);
  const { size, skipped } = builder.build();
  assert.equal(size, 1);
  assert.match(skipped[0].reason, /500 MB/);
});

test("bad arguments are named", () => {
  const file = openFile(saved.path, saved.bytes);
  assert.throws(() => file.read(5), /index must be/);
  assert.throws(() => file.read(0, { longestSide: 0 }), /longestSide must be/);
  assert.throws(() => file.read(0, { size: 9 }), /unknown option "size"/);
  assert.throws(() => openFile("a.png", []), /bytes must be/);
  assert.throws(() => labelsOf([1]), /paths\[0\] must be/);
  assert.throws(() => isLitter(), /path must be/);
  assert.throws(() => new GalleryBuilder().build(), /empty/);
  const short = { label: "a", image: { ...dot, width: 2 } };
  assert.throws(() => zipPictures({ gallery: [], probes: [short] }), /probes\[0\]\.image/);
});

/** Whole numbers below a bound, from the Park–Miller generator. */
function seeded(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

for (const { path, bytes } of [...formats, saved]) {
  test(`${path}, cut or altered, is read or refused, and the module works afterwards`, () => {
    const load = (bytes) => {
      const gallery = Gallery.fromFiles([{ path, bytes }]);
      const pictures = gallery.pictures();
      gallery.dispose();
      return pictures;
    };
    const [intact, below] = [load(bytes), seeded(1)];
    let refusals = 0;
    for (let trial = 0; trial < 150; trial++) {
      const damaged = Uint8Array.from(bytes);
      for (let count = below(4); count > 0; count--) damaged[below(bytes.length)] = below(256);
      try {
        load(below(3) ? damaged : damaged.subarray(0, below(bytes.length)));
      } catch (error) {
        // A panic would be a WebAssembly.RuntimeError.
        assert.equal(error.name, "Error", `trial ${trial}: ${error}`);
        assert.ok(error.message.includes(path), `trial ${trial}: ${error}`);
        refusals++;
      }
    }
    assert.ok(refusals > 0);
    assert.deepEqual(load(bytes), intact);
  });
}
