// The API without the wasm's bytes. The page embeds those once, and loads them through module.ts.
import { wasm } from "./module.js";
import type { Method } from "./types.js";

export {
  frameFace,
  looksAligned,
  type Aligned,
  type Eyes,
  type FaceFrame,
  type SourcedPicture,
} from "./align.js";
export {
  holdOut,
  isLitter,
  isManifest,
  zipFiles,
  labelsOf,
  openFile,
  zipPictures,
  type PictureFile,
  type ReducedPicture,
  type SavedPicture,
} from "./files.js";
export { Gallery, GalleryBuilder } from "./gallery.js";
export { Measurement, occluders } from "./measurement.js";
export { paint, readPicture, resize, samplePictures } from "./pictures.js";
export { cluster, startClustering, type Clustering } from "./cluster.js";
export { Experiment, recoveryExperiments, startExperiment } from "./experiments.js";
export { relativeError, stack, unstack } from "./matrices.js";
export {
  cutToRank,
  recover,
  recoveryMethods,
  singularValues,
  startRecovery,
  type Recovery,
} from "./recover.js";
export { norms, shift, shuffle, type Norms, type Pieces } from "./rearrange.js";
export { Solver } from "./solver.js";
export type * from "./types.js";

/** Every classifier, with its formula, parameters and presets. */
export function methods(): Method[] {
  return wasm().methods() as Method[];
}
