// Damaged matrices whose truth is known, from seeds that no method was tuned on.
import { readFileSync } from "node:fs";
import { Gallery, cutToRank, paint, samplePictures, stack } from "occlusion-lab";

/** @typedef {import("occlusion-lab").Picture} Picture */

const OUTLIERS = 0.1;

/** Draws between 0 and 1. @param {number} state */
export function generator(state) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * The columns lie in `groups` subspaces of this rank in turn.
 * @param {{ height: number, width: number, rank: number, groups?: number }} size
 * @param {() => number} draw
 */
function lowRank({ height, width, rank, groups = 1 }, draw) {
  const normal = () => Math.sqrt(-2 * Math.log(1 - draw())) * Math.cos(2 * Math.PI * draw());
  const [left, right] = [height * groups, width].map((count) =>
    Array.from({ length: count }, () => Array.from({ length: rank }, normal)),
  );
  const data = Float32Array.from({ length: width * height }, (_, at) => {
    const [row, column] = [Math.floor(at / width), at % width];
    const factors = left[row * groups + (column % groups)];
    return factors.reduce((sum, factor, inner) => sum + factor * right[column][inner], 0);
  });
  return { width, height, data };
}

/**
 * A tenth of the entries get outliers, up to the size of the largest entry.
 * @param {number} height
 * @param {number} width
 * @param {number} rank
 */
export function planted(height, width, rank) {
  const draw = generator(77);
  const truth = lowRank({ height, width, rank }, draw);
  const largest = truth.data.reduce((most, entry) => Math.max(most, Math.abs(entry)));
  const hit = () => (draw() < OUTLIERS ? largest * (2 * draw() - 1) : 0);
  const damaged = { ...truth, data: truth.data.map((entry) => entry + hit()) };
  return { title: `${height} × ${width} of rank ${rank}`, truth, damaged };
}

export function underText() {
  const truth = cutToRank(samplePictures()[0].image, 12);
  const text = "Pack my box with five dozen liquor jugs. ".repeat(4);
  const marks = [{ kind: "text", text, at: [0.02, 0.03], size: 0.06, seed: 9 }];
  const damaged = paint(truth, /** @type {import("occlusion-lab").Mark[]} */ (marks)).picture;
  return { title: "a picture of 256 × 256 and rank 12 under text", truth, damaged };
}

/**
 * Ten subspaces of rank 5, with a little dense noise.
 * @param {number} height
 * @param {number} width
 */
export function subspaces(height, width) {
  const draw = generator(78);
  const clean = lowRank({ height, width, rank: 5, groups: 10 }, draw);
  const matrix = { ...clean, data: clean.data.map((entry) => entry + draw() - 0.5) };
  const labels = Array.from({ length: width }, (_, column) => String(column % 10));
  return { title: `${height} × ${width} in ten subspaces`, matrix, labels };
}

/** The last of the built-in faces, each under a block. @param {number} count */
export function coveredFaces(count) {
  const gallery = Gallery.fromFiles([{ path: "g.zip", bytes: readFileSync("faces/gallery.zip") }]);
  const [faces, draw] = [gallery.pictures().slice(-count), generator(79)];
  gallery.dispose();
  const covered = faces.map(({ image }) => {
    const [x, y] = [0.75 * draw(), 0.8 * draw()];
    return paint(image, [{ kind: "block", from: [x, y], to: [x + 0.25, y + 0.2], shade: 0 }]);
  });
  const matrix = stack(covered.map(({ picture }) => picture));
  return { title: `${count} covered faces`, matrix, labels: faces.map(({ label }) => label) };
}
