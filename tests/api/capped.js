/** The API with a cap on its memory, as on a phone. The cap holds for the whole test file. */
import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { Gallery } from "occlusion-lab";

const CAP_MEGABYTES = 384;
setFlagsFromString(`--wasm-max-mem-pages=${16 * CAP_MEGABYTES}`);

/** @type {WebAssembly.Memory} */
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    memory = this.exports.memory;
  }
};

export function wasmBytes() {
  return memory.buffer.byteLength;
}

/** Zeros, which take no memory until they are read. */
export function blank(width, height, Values = Uint8Array) {
  return { width, height, data: new Values(width * height) };
}

/** Fractional values of no low rank. */
export function speckled(width, height, seed = 1) {
  const { data } = blank(width, height, Float32Array);
  for (let at = 0; at < data.length; at++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    data[at] = seed / 2 ** 24;
  }
  return { width, height, data };
}

export const FACES = [1, 2, 3].map((seed) => ({
  label: `p${seed}`,
  image: speckled(24, 28, seed),
}));
/** It outlives every refusal. */
export const gallery = Gallery.fromImages(FACES);

export function assertUsable() {
  assert.equal(gallery.classify(FACES[1].image, { method: "crc" }).label, "p2");
}
