import { readFileSync } from "node:fs";
import { Gallery, paint } from "../../dist/api.js";

/** @param {string} path */
function readGallery(path) {
  const bytes = readFileSync(new URL(`../../faces/${path}`, import.meta.url));
  return Gallery.fromFiles([{ path, bytes }]);
}

const gallery = readGallery("gallery.zip");
const probes = readGallery("probes.zip").pictures();

/** What the public API answers for a lab's state, with no page, worker or history involved. */
export function coldSolve({ probe, marks, method, parameters }) {
  const { picture } = paint(probes[probe].image, marks);
  return gallery.classify(picture, { method, ...parameters });
}

/** The figures that tell one solve from another. */
export function fingerprint({ label, status, iterations, objective }) {
  return { label, status, iterations, objective };
}
