/** A solved problem as NumPy's `.npz`. docs/sharing.md describes the arrays. */
import type { LabelledPicture, Picture } from "../api/core.js";
import { toNpz, unitNorm, type NpyArray } from "../api/npz.js";

interface Recognition {
  atoms: LabelledPicture[];
  probe: Picture;
  reconstruction: Picture;
  coefficients: Float32Array;
}

export type SolvedProblem = (
  Recognition | { matrices: Record<string, Picture | undefined>; labels?: string[] }
) & {
  /** Each becomes an array with no dimensions, if it has a value. */
  facts: Record<string, string | number | undefined>;
};

function recognitionArrays(problem: Recognition): Record<string, NpyArray> {
  const { atoms, probe, reconstruction, coefficients } = problem;
  const shape = [probe.height, probe.width];
  return {
    A: { shape: [atoms.length, ...shape], data: unitNorm(atoms.map(({ image }) => image)) },
    Y: { shape, data: unitNorm([probe]) },
    reconstruction: { shape, data: unitNorm([reconstruction], probe) },
    x: { shape: [atoms.length], data: coefficients },
    labels: { shape: [atoms.length], data: atoms.map(({ label }) => label) },
  };
}

export function problemArchive(problem: SolvedProblem): Uint8Array<ArrayBuffer> {
  if ("atoms" in problem) return toNpz({ ...recognitionArrays(problem), ...problem.facts });
  const arrays = Object.entries(problem.matrices).map(
    ([name, matrix]): [string, NpyArray | undefined] => [
      name,
      matrix && { shape: [matrix.height, matrix.width], data: new Float32Array(matrix.data) },
    ],
  );
  const labels = problem.labels && { shape: [problem.labels.length], data: problem.labels };
  return toNpz({ ...Object.fromEntries(arrays), labels, ...problem.facts });
}
