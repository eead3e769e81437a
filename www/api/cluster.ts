import {
  check,
  checkKeys,
  checkLength,
  checkObject,
  checkPicture,
  checkSeed,
  checkStrings,
} from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Stepper, finish } from "./stepper.js";
import type { Clustered, ClusterOptions, Picture, Status } from "./types.js";

/** A clustering that can be stepped and read at any point. */
export type Clustering = Stepper<Clustered<Status | "running">>;

/** Parts a matrix's columns into groups, each near a subspace of its own. */
export function cluster(matrix: Picture, options: ClusterOptions): Clustered {
  return finish(startClustering(matrix, options)) as Clustered;
}

/** Sets up what `cluster` does, for the caller to step through and dispose of. */
export function startClustering(matrix: Picture, options: ClusterOptions): Clustering {
  checkPicture(matrix, "matrix");
  checkKeys(options, "options", ["clusters", "clean", "lambda", "affinity", "labels", "seed"]);
  const { clusters, clean, lambda, affinity, labels, seed = 0 } = options;
  checkLength(clusters, "clusters");
  if (clean !== undefined) checkObject(clean, "clean", "a recovery method's options");
  check(lambda === undefined || typeof lambda === "number", "lambda", "a number", lambda);
  if (labels !== undefined) checkStrings(labels, "labels");
  checkSeed(seed);
  const solver = new (wasm().Clustering)(
    matrix,
    clusters,
    clean,
    lambda,
    affinity,
    labels?.slice(),
    seed,
  );
  return new Stepper(new Handle(solver, "clustering"));
}
