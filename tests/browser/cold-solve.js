import { readFileSync } from "node:fs";
import { Gallery, paint } from "../../dist/api.js";

/** @param {string} path */
function readGallery(path) {
  const bytes = readFileSync(new URL(`../../faces/${path}`, import.meta.url));
  return Gallery.fromFiles([{ path, bytes }]);
}

const gallery = readGallery("gallery.zip");
const probeGallery = readGallery("probes.zip");
const probes = probeGallery.pictures();

/** What the public API answers for a lab's state, with no page, worker or history involved. */
export function coldSolve({ probe, marks, method, parameters }) {
  const { picture } = paint(probes[probe].image, marks);
  return gallery.classify(picture, { method, ...parameters });
}

/** What the public API measures, run to its end. */
export function coldMeasure(options) {
  const measurement = gallery.measure(probeGallery, options);
  while (measurement.step());
  const found = { points: measurement.points(), csv: measurement.csv() };
  measurement.dispose();
  return found;
}

/** The figures that tell one solve from another. */
export function fingerprint({ label, status, iterations, objective }) {
  return { label, status, iterations, objective };
}
