import type * as native from "../../build/wasm/occlusion_lab.js";
import { checkKeys, checkSeed, checkString, checkStrings, labelledFrom } from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Trials } from "./trials.js";
import type { Chart, ExperimentOptions, ExperimentTable, RecoveryExperiment } from "./types.js";

/** Every experiment that `startExperiment` can run. */
export function recoveryExperiments(): RecoveryExperiment[] {
  return wasm().recoveryExperiments() as RecoveryExperiment[];
}

/** Sets up a short form of one of `recoveryExperiments()`, for the caller to step through and dispose of. */
export function startExperiment(name: string, options: ExperimentOptions = {}): Experiment {
  checkString(name, "name");
  checkKeys(options, "options", ["methods", "seed", "faces"]);
  const { methods = [], seed = 0, faces: given = [] } = options;
  checkStrings(methods, "methods");
  checkSeed(seed);
  const faces = labelledFrom(given, "faces");
  const [labels, images] = [faces.map((face) => face.label), faces.map((face) => face.image)];
  return new Experiment(new (wasm().StudyRun)(name, [...methods], seed, labels, images));
}

/** A recovery experiment, readable at any point. `startExperiment` makes one. */
export class Experiment extends Trials {
  readonly #handle: Handle<native.StudyRun>;

  /** @internal */
  constructor(run: native.StudyRun) {
    const handle = new Handle(run, "experiment");
    super(handle);
    this.#handle = handle;
  }

  /** The results so far. */
  table(): ExperimentTable {
    return this.#handle.get().table() as ExperimentTable;
  }

  /** The same as pictures, if they make any. */
  charts(): Chart[] {
    return this.#handle.get().charts() as Chart[];
  }
}
