import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { importSource } from "../support/source.js";

const lab = await importSource("api/pictures");

test("RGBA becomes the grey that a file of it does, with transparency on white", () => {
  const rgb = [255, 0, 0, 10, 200, 30, 0, 0, 255];
  const file = lab.readPicture(Uint8Array.of(...Buffer.from("P6 3 1 255\n"), ...rgb));
  const rgba = [255, 0, 0, 255, 10, 200, 30, 255, 0, 0, 255, 255, 9, 9, 9, 0, 0, 0, 0, 51];
  // As from another frame.
  const data = runInNewContext("Uint8ClampedArray").from(rgba);
  const image = { width: 5, height: 1, data };
  const grey = { ...image, data: Float32Array.of(...file.data, 255, 204) };
  assert.deepEqual(lab.shift(image, 0), grey);
  assert.deepEqual(lab.stack([image]), lab.stack([grey]));
  assert.deepEqual(lab.Gallery.fromImages([{ label: "a", image }]).pictures()[0].image, grey);
  assert.throws(
    () => lab.shift({ ...image, data: Uint8Array.from(rgba) }, 0),
    /data has length 20/,
  );
});

test("toImageData runs through the stops, holds at the ends, and leaves NaN clear", (t) => {
  globalThis.ImageData = function (data, width) {
    return { data, width };
  };
  t.after(() => delete globalThis.ImageData);
  const stops = [
    [0, 0, 200],
    [100, 100, 100],
    [200, 0, 0],
  ];
  const palette = { low: -255, high: 255, stops };
  const data = Float32Array.of(-Infinity, -255, -153, 153, 999, NaN);
  const image = lab.toImageData({ width: 3, height: 2, data }, palette);
  // It must not share its bytes with the next one.
  lab.toImageData({ width: 3, height: 2, data: new Uint8Array(6) }, palette);
  const colours = [stops[0], stops[0], [40, 40, 160], [160, 40, 40], stops[2]];
  const bytes = Uint8ClampedArray.of(...colours.flatMap((rgb) => [...rgb, 255]), 0, 0, 0, 0);
  assert.deepEqual(image, { width: 3, data: bytes });
});
