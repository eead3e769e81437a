/** The lesson's low-rank pictures, and what the methods make of them. */
import {
  cutToRank,
  paint,
  relativeError,
  resize,
  samplePictures,
  startRecovery,
} from "../api/core.js";
import type { Mark, MethodOptions, Picture, Recovered, StepStatus } from "../api/core.js";

export interface Exercise {
  /** A sample's title. It is shrunk to `side`, and cut to `rank`. */
  title: string;
  side: number;
  rank: number;
  /** Marks that belong to the picture, and those that damage it. */
  details?: Mark[];
  marks?: Mark[];
  /** Added to one pixel, in grey levels. */
  spike?: number;
  methods: MethodOptions[];
}

export interface SolvedExercise {
  original: Picture;
  damaged: Picture;
  splits: (Recovered<StepStatus> & { error: number })[];
}

export function* exercise(request: Exercise): Generator<SolvedExercise | undefined, void, void> {
  const { title, side, rank, details = [], marks = [], spike = 0, methods } = request;
  const [{ image }] = samplePictures().filter((sample) => sample.title === title);
  const original = paint(cutToRank(resize(image, side, side), rank), details).picture;
  const damaged = paint(original, marks).picture;
  damaged.data[(side + 1) * Math.round(0.3 * side)] += spike;
  const splits: SolvedExercise["splits"] = [];
  for (const options of methods) {
    const recovery = startRecovery(damaged, options);
    try {
      while (recovery.step()) yield;
      const result = recovery.result();
      splits.push({ ...result, error: relativeError(result.lowRank, original) });
    } finally {
      recovery.dispose();
    }
  }
  yield { original, damaged, splits };
}
