import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import {
  Gallery,
  GalleryBuilder,
  holdOut,
  isLitter,
  labelsOf,
  methods,
  openFile,
  readPicture,
  zipFiles,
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
    const slack = /jpg|jpeg|lossy/.test(path) ? 3 : 0.51;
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

test("a PNG of 96 megapixels in 16-bit colour is read", () => {
  const chunk = (name, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 16, 2, 0, 0, 0]);
  header.writeUInt32BE(12_000);
  header.writeUInt32BE(8000, 4);
  const row = Buffer.alloc(1 + 6 * 12_000, 200).fill(0, 0, 1);
  const rows = deflateSync(Buffer.alloc(8000 * row.length, row), { level: 1 });
  const chunks = [chunk("IHDR", header), chunk("IDAT", rows), chunk("IEND", Buffer.alloc(0))];
  const { width, height, data } = readPicture(
    Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]),
  );
  assert.deepEqual([width, height, data[0], data.at(-1)], [12_000, 8000, 200, 200]);
});

test("a file of 501 MB is refused before it is copied", () => {
  const script = `
    import { readPicture, zipFiles } from "occlusion-lab";
    const bytes = new Uint8Array(501e6);
    bytes.set(Buffer.from("P5 1 1 255 a"));
    for (const call of [() => readPicture(bytes), () => zipFiles([{ path: "a", bytes }])]) {
      try { call(); } catch (error) { console.log(error.message); }
    }
    console.log(process.resourceUsage().maxRSS);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script]);
  const [picture, zip, kilobytes] = String(output).split("\n");
  for (const message of [picture, zip]) assert.match(message, /limit of 500 MB/);
  assert.ok(Number(kilobytes) < 300_000, `${kilobytes} kB`);
});

test("faces of 10 or 12 bits in 16 get every method's verdict on the 8-bit files, also once saved", () => {
  const pictures = Gallery.fromFiles([faces]).pictures().slice(0, 21);
  const verdicts = (bits, save) => {
    const [probe, ...files] = pictures.map(({ label, image: { width, height, data } }, at) => {
      const deep = Buffer.from(Uint16Array.from(data, (level) => level << (bits - 8)).buffer);
      const [white, pixels] = bits > 8 ? [65535, deep.swap16()] : [255, Uint8Array.from(data)];
      const header = Buffer.from(`P5 ${width} ${height} ${white} `);
      return { path: `${label}/${at}.pgm`, bytes: Buffer.concat([header, pixels]) };
    });
    let gallery = Gallery.fromFiles(files);
    if (save) gallery = Gallery.fromFiles([{ path: "saved.zip", bytes: gallery.toZip() }]);
    return methods().map(
      ({ name }) => gallery.classify(readPicture(probe.bytes), { method: name }).scores,
    );
  };
  const expected = verdicts(8, false);
  assert.deepEqual(verdicts(10, false), expected);
  assert.deepEqual(verdicts(12, true), expected);
});

test("labelBy chooses the part of the path that names the person", () => {
  const paths = ["ann/day1/x.png", "ann/day2/y.png", "bo/day1/x.png", "cy/day2/y.png"];
  const files = paths.map((path) => ({ path, bytes: formats[0].bytes }));
  for (const [labelBy, labels] of [
    [undefined, ["ann", "bo", "cy"]],
    ["file", ["x", "y"]],
    [1, ["day1", "day2"]],
    [2, ["ann", "bo", "cy"]],
  ]) {
    assert.deepEqual(Gallery.fromFiles(files, { labelBy }).labels, labels);
    assert.deepEqual([...new Set(labelsOf(paths, { labelBy }))], labels);
    const builder = new GalleryBuilder({ labelBy, width: 9 });
    builder.addFile("set.zip", zipFiles(files));
    assert.deepEqual(builder.build().labels, labels);
  }
  for (const labelBy of [0, -1, 1.5, "folder", null]) {
    assert.throws(() => Gallery.fromFiles(files, { labelBy }), /labelBy must be/);
  }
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
