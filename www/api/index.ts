// The package's entry point.
import bytes from "inline:wasm";
import { loadOnFirstUse } from "./module.js";

loadOnFirstUse(bytes);

export { Gallery, Measurement, methods, occluders, paint, readPicture, Solver } from "./core.js";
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
export { samplePictures } from "./pictures.js";
export type * from "./types.js";
