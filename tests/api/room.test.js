import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "occlusion-lab";
import { FACES, assertUsable, blank, gallery, speckled } from "./capped.js";

const { Gallery } = lab;
const MEMORY = /limit of WebAssembly's memory/;
const EYES = [
  [0.5, 0.4],
  [0.51, 0.4],
];
const FULL = { width: 256, height: 256 };
const { image: face } = FACES[0];
const tile = speckled(256, 256);
const square = (pixels) => blank(...Array(2).fill(Math.ceil(Math.sqrt(pixels))));
const tiles = (pixels) => Array(Math.ceil(pixels / 65_536)).fill({ label: "a", image: tile });

function pgm(pixels) {
  const { width, height, data } = square(pixels);
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);
}

/** Uncompressed, in one strip of 16-bit grey. */
function tiff(pixels) {
  const side = Math.ceil(Math.sqrt(pixels));
  const [start, length] = [128, 2 * side * side];
  const tags = Object.entries({ 256: side, 257: side, 258: 16, 262: 1, 273: start, 279: length });
  const bytes = Buffer.alloc(start + length);
  bytes.set([0x49, 0x49, 42, 0, 8, 0, 0, 0, tags.length]);
  for (const [index, [tag, value]] of tags.entries()) {
    const at = 10 + 12 * index;
    bytes.writeUInt16LE(Number(tag), at);
    bytes.set([4, 0, 1], at + 2); // One value of 32 bits.
    bytes.writeUInt32LE(value, at + 8);
  }
  return bytes;
}

function using(value, use) {
  try {
    use(value);
  } finally {
    value.dispose();
  }
}

/** Each does a job of about so many pixels. */
const CALLS = {
  resize: (pixels) => lab.resize(square(pixels), 3000, 3001),
  enlarge: (pixels) => lab.resize(face, 5000, Math.ceil(pixels / 5000)),
  shift: (pixels) => lab.shift(square(pixels), 1),
  shuffle: (pixels) => lab.shuffle(square(pixels), "pixels"),
  stroke: (pixels) =>
    lab.paint(square(pixels), [{ kind: "stroke", points: [[0, 0]], size: 9, shade: 9 }]),
  photo: (pixels) =>
    lab.paint(square(pixels), [{ kind: "photo", from: [-1, -1], to: [2, 2] }], face),
  stack: (pixels) => lab.stack([square(pixels / 2), square(pixels / 2)]),
  unstack: (pixels) => lab.unstack(blank(2, Math.ceil(pixels / 2)), 1, Math.ceil(pixels / 2)),
  classify: (pixels) => gallery.classify(square(pixels)),
  align: (pixels) => gallery.align(square(pixels), EYES),
  enrol: (pixels) => Gallery.fromImages([{ label: "a", image: square(pixels) }]).dispose(),
  gallery: (pixels) => Gallery.fromImages(tiles(pixels), FULL).dispose(),
  readPicture: (pixels) => lab.readPicture(pgm(pixels)),
  "readPicture of a TIFF": (pixels) => lab.readPicture(tiff(pixels)),
  fromFiles: (pixels) => Gallery.fromFiles([{ path: "a.pgm", bytes: pgm(pixels) }]).dispose(),
  zipPictures: (pixels) => lab.zipPictures({ gallery: tiles(pixels) }),
  zipFiles: (pixels) =>
    lab.zipFiles(["a", "b"].map((path) => ({ path, bytes: square(pixels).data }))),
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`${name} works as its input grows, until it is refused for want of memory`, () => {
    let pixels = 1.5e6;
    call(pixels);
    assert.throws(() => {
      for (;;) call((pixels *= 1.5));
    }, MEMORY);
    assertUsable();
  });
}

/** Keeps making them until one is refused. */
function fill(make) {
  const held = [];
  assert.throws(() => {
    for (;;) held.push(make());
  }, MEMORY);
  return held;
}

test("live galleries share the memory, and disposing of them frees it", () => {
  const make = () => Gallery.fromImages(tiles(8e6), FULL);
  const held = fill(make);
  assert.ok(held.length > 5);
  held.splice(0).forEach((each) => each.dispose());
  make().dispose();
  assertUsable();
});

test("a solver whose room has been taken refuses to step, and goes on once it is freed", () => {
  const matrix = speckled(40, 20_000);
  const start = () => lab.startRecovery(matrix, { method: "rpca" });
  using(start(), (recovery) => {
    const others = fill(start);
    assert.throws(() => recovery.step(), MEMORY);
    others.forEach((each) => each.dispose());
    recovery.step();
    assert.equal(recovery.result().iterations, 1);
  });
});

test("a gallery whose products would not fit is refused when it is asked, not midway", () => {
  // The products are of the smaller side, so there must be many pixels as well.
  const size = { width: 90, height: 90 };
  const image = { ...size, data: Uint8Array.from({ length: 8100 }, (_, at) => at % 251) };
  const many = Array.from({ length: 10_000 }, (_, label) => ({ label, image }));
  using(Gallery.fromImages(many, size), (large) => {
    assert.throws(() => large.classify(face, { method: "crc" }), MEMORY);
  });
  assertUsable();
});
