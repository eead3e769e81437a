import { readFileSync } from "node:fs";
import { Gallery, holdOut, paint } from "../../dist/api.js";

/** @param {string} path */
function readGallery(path) {
  const bytes = readFileSync(new URL(`../../faces/${path}`, import.meta.url));
  return Gallery.fromFiles([{ path, bytes }]);
}

const gallery = readGallery("gallery.zip");
const probeGallery = readGallery("probes.zip");
const probes = probeGallery.pictures();

/** What the public API answers for a lab's state, with no page, worker or history involved. */
export function coldSolve({ probe, marks, method, parameters }, faces = { gallery, probes }) {
  const { picture } = paint(faces.probes[probe].image, marks);
  return faces.gallery.classify(picture, { method, ...parameters });
}

/** A zip's gallery and held-out probes, by the public API. @param {string} path */
export function splitOf(path) {
  const whole = Gallery.fromFiles([{ path, bytes: readFileSync(path) }]).pictures();
  const held = holdOut(whole.map(({ label }) => label));
  const [known, probes] = [false, true].map((is) => whole.filter((_, at) => held[at] === is));
  return { gallery: Gallery.fromImages(known), probes };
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
