import type { Label, Picture } from "./pictures.js";
import type { MethodOptions, Status } from "./solving.js";

export interface ClusterOptions {
  /** How many groups to part the columns into. */
  clusters: number;
  /** A recovery method whose low-rank part is clustered in the matrix's place. */
  clean?: MethodOptions;
  /** `lrr`'s price of a damaged column. */
  lambda?: number;
  /** Liu et al.'s sharpened affinity, which is the default, or |Z| + |Z|ᵀ. */
  affinity?: "sharp" | "plain";
  /** One for each column, used only to score the answer. */
  labels?: readonly Label[];
  /** Picks the starts of k-means; 0 by default. */
  seed?: number;
}

/** A matrix's columns in groups. Until the cleaning ends, all are in group 0. */
export interface Clustered<State = Status> {
  /** Each column's group, numbered from 0 in the order of first appearance. */
  assignments: number[];
  /** How strongly each pair of columns is tied, from 0 to 1. */
  affinity: Picture;
  /** The matrix that was clustered. */
  cleaned: Picture;
  /** Given `labels`: the share of columns that are right, under the best matching of groups. */
  accuracy?: number;
  status: State;
  iterations: number;
}
