// The API without the wasm's bytes. The page embeds those once, and loads them through module.ts.
import { wasm } from "./module.js";
import type { Method } from "./types.js";

export {
  findFaces,
  frameFace,
  looksAligned,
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
  readMatrix,
  zipPictures,
  type PictureFile,
} from "./files.js";
export type { Follower } from "./follower.js";
export { Gallery, GalleryBuilder } from "./gallery.js";
export {
  coverPhoto,
  paint,
  readPicture,
  resize,
  samplePictures,
  shift,
  shuffle,
} from "./pictures.js";
export { Experiment, occluders, recoveryExperiments, startExperiment } from "./experiments.js";
export { norms, relativeError, singularValues, stack, unstack } from "./matrices.js";
export {
  cluster,
  cutToRank,
  recover,
  recoveryMethods,
  startClustering,
  startRecovery,
  type Clustering,
  type Recovery,
} from "./recover.js";
export { Solver } from "./stepper.js";
export { Studio } from "./studio.js";
export type * from "./types.js";

/** Every classifier, with its formula, parameters and presets. */
export function methods(): Method[] {
  return wasm().methods();
}
