import {
  check,
  checkBulk,
  checkKeys,
  checkLength,
  checkOptions,
  checkPicture,
  checkSeed,
  labelsFrom,
} from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Stepper, finish } from "./stepper.js";
import type {
  Clustered,
  ClusterOptions,
  Method,
  MethodOptions,
  Picture,
  PictureInput,
  Recovered,
  StepStatus,
} from "./types.js";

/** A recovery that can be stepped and read at any point. */
export type Recovery = Stepper<Recovered<StepStatus>>;

/** Every recovery method, with its formula and parameters. */
export function recoveryMethods(): Method[] {
  return wasm().recoveryMethods();
}

/** Splits a matrix into a low-rank part and sparse errors. NaN marks a missing entry. */
export function recover(matrix: PictureInput, options: MethodOptions = {}): Recovered {
  return finish(startRecovery(matrix, options));
}

/** Sets up what `recover` does, for the caller to step through and dispose of. */
export function startRecovery(matrix: PictureInput, options: MethodOptions = {}): Recovery {
  checkPicture(matrix, "matrix");
  checkOptions(options, "options");
  return new Stepper(new Handle(new (wasm().Recovery)(matrix, options), "recovery"));
}

/** The nearest matrix of at most this rank. Its values are neither rounded nor clipped. */
export function cutToRank(matrix: PictureInput, rank: number): Picture {
  checkPicture(matrix, "matrix");
  checkLength(rank, "rank");
  return wasm().cutToRank(matrix, rank);
}

/** A clustering that can be stepped and read at any point. */
export type Clustering = Stepper<Clustered<StepStatus>>;

/** Parts a matrix's columns into groups, each near a subspace of its own. */
export function cluster(matrix: PictureInput, options: ClusterOptions): Clustered {
  return finish(startClustering(matrix, options));
}

/** Sets up what `cluster` does, for the caller to step through and dispose of. */
export function startClustering(matrix: PictureInput, options: ClusterOptions): Clustering {
  checkPicture(matrix, "matrix");
  checkKeys(options, "options", ["clusters", "clean", "lambda", "affinity", "labels", "seed"]);
  const { clusters, clean, lambda, affinity, labels, seed = 0 } = options;
  checkLength(clusters, "clusters");
  if (clean !== undefined) checkOptions(clean, "clean", "a recovery method's options");
  check(lambda === undefined || typeof lambda === "number", "lambda", "a number", lambda);
  checkBulk(affinity, "affinity");
  checkSeed(seed);
  const solver = new (wasm().Clustering)(
    matrix,
    clusters,
    clean,
    lambda,
    affinity,
    labels === undefined ? undefined : labelsFrom(labels, "labels"),
    seed,
  );
  return new Stepper(new Handle(solver, "clustering"));
}
