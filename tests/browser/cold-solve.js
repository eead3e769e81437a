import { readFileSync } from "node:fs";
import { Gallery, Studio, holdOut, paint } from "../../dist/api.js";

/** @param {string} path */
function readGallery(path) {
  const bytes = readFileSync(new URL(`../../faces/${path}`, import.meta.url));
  return Gallery.fromFiles([{ path, bytes }]);
}

const gallery = readGallery("gallery.zip");
const probeGallery = readGallery("probes.zip");
const probes = probeGallery.pictures();

const studio = new Studio(readFileSync(new URL("../../faces/studio.zip", import.meta.url)));
const studioGallery = studio.gallery();

function problemOf({ faces: name, probe, lamp, marks }, faces = { gallery, probes }) {
  const [known, face] =
    name === "studio"
      ? [studioGallery, studio.probe(probe, lamp ?? undefined)]
      : [faces.gallery, faces.probes[probe].image];
  return [known, paint(face, marks).picture];
}

/** What the public API answers for a lab's state, with no page, worker or history involved. */
export function coldSolve(state, faces) {
  const [known, probe] = problemOf(state, faces);
  return known.classify(probe, { method: state.method, ...state.parameters });
}

export function coldRestore(state, label) {
  const [known, probe] = problemOf(state);
  return { probe, ...known.restore(probe, label) };
}

/** A zip's gallery and held-out probes, by the public API. @param {string} path */
export function splitOf(path) {
  const whole = Gallery.fromFiles([{ path, bytes: readFileSync(path) }]).pictures();
  const held = holdOut(whole.map(({ label }) => label));
  const [known, probes] = [false, true].map((is) => whole.filter((_, at) => held[at] === is));
  return { gallery: Gallery.fromImages(known), probes };
}

/** What the public API measures, run to its end. */
export function coldMeasure(options, faces = "snapshots") {
  const lit = () => studio.probes().map(({ label }, at) => ({ label, image: studio.probe(at) }));
  const measurement =
    faces === "studio"
      ? studioGallery.measure(Gallery.fromImages(lit()), options)
      : gallery.measure(probeGallery, options);
  while (measurement.step());
  const found = { points: measurement.points(), csv: measurement.csv() };
  measurement.dispose();
  return found;
}

/** The figures that tell one solve from another. */
export function fingerprint({ label, status, iterations, objective }) {
  return { label, status, iterations, objective };
}
