import type * as native from "#wasm";
import {
  check,
  checkArray,
  checkBulk,
  checkBytes,
  checkKeys,
  checkObject,
  checkPicture,
  checkSeed,
  checkString,
  checkStrings,
  labelledFrom,
} from "./checks.js";
import { Callbacks } from "./callbacks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import type {
  Chart,
  ExperimentOptions,
  ExperimentTable,
  MeasuredPoint,
  MeasureOptions,
  Occluder,
  Picture,
  RecoveryExperiment,
} from "./types.js";

const TENTHS = Array.from({ length: 10 }, (_, tenths) => tenths / 10);

/** Trials that can be stepped, and read at any point. */
export class Experiment {
  readonly #handle: Handle<native.Experiment>;

  readonly #callbacks: Callbacks;

  /** @internal */
  constructor(experiment: native.Experiment, callbacks = new Callbacks()) {
    this.#callbacks = callbacks;
    this.#handle = new Handle(experiment, "experiment");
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
    return this.#callbacks.during(() => this.#handle.get().step());
  }

  /** The results so far. */
  table(): ExperimentTable {
    return this.#handle.get().table();
  }

  /** The same as pictures, if they make any. */
  charts(): Chart[] {
    return this.#handle.get().charts();
  }

  /** The counts behind a chart of accuracy, by method and then by share. All fill in evenly. */
  points(): MeasuredPoint[] {
    const series = this.charts().flatMap((chart) => (chart.kind === "lines" ? chart.series : []));
    return series.flatMap(({ points }) => points);
  }

  /** The table as CSV, or the charts' cells where the table only counts them. */
  csv(): string {
    return this.#handle.get().csv();
  }

  /** Each method's mean milliseconds a probe so far, or null before its first. */
  times(): (number | null)[] {
    return Array.from(this.#handle.get().times(), (time) => (isNaN(time) ? null : time));
  }

  /** The gallery, and the very probes that the methods see, as an `.npz`. */
  testSet(options: { answers?: boolean; credit?: string } = {}): {
    name: string;
    bytes: Uint8Array<ArrayBuffer>;
  } {
    checkKeys(options, "testSet", ["answers", "credit"]);
    const [{ answers = true, credit }, experiment] = [options, this.#handle.get()];
    check(typeof answers === "boolean", "answers", "true or false", answers);
    if (credit !== undefined) checkString(credit, "credit");
    return this.#callbacks.during(() => ({
      name: experiment.testSetName(),
      bytes: experiment.testSet(answers, credit),
    }));
  }

  /** Scores a CSV of predictions for the test set as one more series, named after the file. */
  addPredictions(path: string, bytes: Uint8Array): void {
    checkString(path, "path");
    checkBytes(bytes, "bytes");
    const name = path.replace(/^.*[/\\]|\.(csv|tsv|txt)$/gi, "");
    this.#callbacks.during(() => this.#handle.get().addPredictions(path, name, bytes));
  }

  /** Frees its memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}

/** Every way in which `Gallery.measure` can cover probes at random. */
export function occluders(): Occluder[] {
  return wasm().occluders();
}

/** Every experiment that `startExperiment` can run. */
export function recoveryExperiments(): RecoveryExperiment[] {
  return wasm().recoveryExperiments();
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
  return new Experiment(wasm().Experiment.recovery(name, [...methods], seed, labels, images));
}

/** The truth, and what is seen of it, in a cell of the phase diagrams. It is not in the public API. */
export function plantedMatrices(rank: number, outliers: number, missing: number): Picture[] {
  return wasm().plantedMatrices(rank, outliers, missing);
}

/** @internal What `Gallery.measure` does. */
export function startAccuracy(
  gallery: native.Gallery,
  probes: native.Gallery,
  options: MeasureOptions,
): Experiment {
  checkKeys(options, "options", [
    "methods",
    "occluder",
    "marks",
    "photo",
    "shares",
    "shift",
    "strangers",
    "seed",
  ]);
  const { marks, shares = marks ? [0] : TENTHS, shift = 0, strangers = false, seed = 0 } = options;
  checkArray(options.methods, "methods");
  const callbacks = new Callbacks();
  const methods = Array.from(options.methods, (method, index) => {
    if (typeof method === "function") return callbacks.method(method, index);
    if (typeof method === "string") return { method };
    checkObject(method, `methods[${index}]`, "a method's name or options, or a function");
    return method;
  });
  checkBulk(methods, "methods");
  const cover = coverFrom(options, callbacks);
  if (options.photo !== undefined) checkPicture(options.photo, "photo");
  const photo = typeof options.occluder === "object" ? options.occluder : options.photo;
  checkArray(shares, "shares");
  for (const [index, share] of shares.entries()) {
    check(typeof share === "number", `shares[${index}]`, "a number", share);
  }
  check(Number.isInteger(shift) && Math.abs(shift) < 2 ** 31, "shift", "a whole number", shift);
  check(typeof strangers === "boolean", "strangers", "true or false", strangers);
  checkSeed(seed);
  const experiment = callbacks.during(() =>
    wasm().Experiment.accuracy(
      gallery,
      probes,
      methods,
      cover,
      photo,
      Float64Array.from(shares),
      shift,
      strangers,
      seed,
    ),
  );
  return new Experiment(experiment, callbacks);
}

function coverFrom({ occluder, marks }: MeasureOptions, callbacks: Callbacks): unknown {
  if (marks === undefined) {
    if (typeof occluder === "function") return callbacks.occluder(occluder);
    if (typeof occluder === "object") {
      checkPicture(occluder, "occluder");
      return "photo";
    }
    checkString(occluder, "occluder");
    return occluder;
  }
  check(occluder === undefined, "occluder", "left out where there are marks", occluder);
  checkArray(marks, "marks");
  checkBulk(marks, "marks");
  return marks;
}
