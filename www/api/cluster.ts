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
import type { Clustered, ClusterOptions, PictureInput, Status } from "./types.js";

/** A clustering that can be stepped and read at any point. */
export type Clustering = Stepper<Clustered<Status | "running">>;

/** Parts a matrix's columns into groups, each near a subspace of its own. */
export function cluster(matrix: PictureInput, options: ClusterOptions): Clustered {
  return finish(startClustering(matrix, options)) as Clustered;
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
