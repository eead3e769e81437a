import type * as native from "../../build/wasm/occlusion_lab.js";
import {
  checkArray,
  checkKeys,
  checkObject,
  checkPicture,
  checkSeed,
  checkString,
  checkStrings,
} from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import type { Chart, ExperimentOptions, ExperimentTable, RecoveryExperiment } from "./types.js";

/** Every experiment that `startExperiment` can run. */
export function recoveryExperiments(): RecoveryExperiment[] {
  return wasm().recoveryExperiments() as RecoveryExperiment[];
}

/** Sets up a short form of one of `recoveryExperiments()`, for the caller to step through and dispose of. */
export function startExperiment(name: string, options: ExperimentOptions = {}): Experiment {
  checkString(name, "name");
  checkKeys(options, "options", ["methods", "seed", "faces"]);
  const { methods = [], seed = 0, faces = [] } = options;
  checkStrings(methods, "methods");
  checkSeed(seed);
  checkArray(faces, "faces");
  for (const [index, face] of faces.entries()) {
    checkObject(face, `faces[${index}]`, "{ label, image }");
    checkString(face.label, `faces[${index}].label`);
    checkPicture(face.image, `faces[${index}].image`);
  }
  const [labels, images] = [faces.map((face) => face.label), faces.map((face) => face.image)];
  return new Experiment(new (wasm().StudyRun)(name, [...methods], seed, labels, images));
}

/** A recovery experiment, readable at any point. `startExperiment` makes one. */
export class Experiment {
  readonly #handle: Handle<native.StudyRun>;

  /** @internal */
  constructor(run: native.StudyRun) {
    this.#handle = new Handle(run, "experiment");
  }

  /** Trials finished. */
  get done(): number {
    return this.#handle.get().done();
  }

  /** Trials in all. */
  get total(): number {
    return this.#handle.get().total();
  }

  /** Takes one solver step. True while there are more to take. */
  step(): boolean {
    return this.#handle.get().step();
  }

  /** The results so far. */
  table(): ExperimentTable {
    return this.#handle.get().table() as ExperimentTable;
  }

  /** The same as pictures, if they make any. */
  charts(): Chart[] {
    return this.#handle.get().charts() as Chart[];
  }

  /** The table as CSV. */
  csv(): string {
    return this.#handle.get().csv();
  }

  /** Frees the experiment's memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}
