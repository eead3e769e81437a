/** A solved problem as NumPy's `.npz`. docs/sharing.md describes the arrays. */
import type { LabelledPicture, Picture } from "../api/core.js";
import { toNpz, unitNorm } from "../api/npz.js";

export interface SolvedProblem {
  atoms: LabelledPicture[];
  probe: Picture;
  reconstruction: Picture;
  coefficients: Float32Array;
  /** Each becomes an array with no dimensions, if it has a value. */
  facts: Record<string, string | number | undefined>;
}

export function problemArchive(problem: SolvedProblem): Uint8Array<ArrayBuffer> {
  const { atoms, probe, reconstruction, coefficients, facts } = problem;
  const shape = [probe.height, probe.width];
  return toNpz({
    A: { shape: [atoms.length, ...shape], data: unitNorm(atoms.map(({ image }) => image)) },
    Y: { shape, data: unitNorm([probe]) },
    reconstruction: { shape, data: unitNorm([reconstruction], probe) },
    x: { shape: [atoms.length], data: coefficients },
    labels: { shape: [atoms.length], data: atoms.map(({ label }) => label) },
    ...facts,
  });
}
