import {
  cutToRank,
  relativeError,
  singularValues,
  stack,
  startClustering,
  startRecovery,
  unstack,
} from "../api/core.js";
import type { MethodOptions, Picture, Recovery } from "../api/core.js";
import { leftoverCause } from "./leftover.js";
import type { Job, RequestOf, Separation } from "./protocol.js";
import { solvingInTurn } from "./reporting.js";
import { tileSize, toMatrix, toSheet, toTiles, withGaps } from "./sheet.js";

/** The spectrum of a larger matrix would hold up its first answer. */
const MOST_FOR_SPECTRUM = 2 ** 19;

function mapped(picture: Picture, change: (value: number, at: number) => number): Picture {
  return { ...picture, data: Float32Array.from(picture.data, change) };
}

export function* recover(request: RequestOf<"recover">): Job<"recover"> {
  const { original, damaged, cover, grid, methods } = request;
  const toPicture = (matrix: Picture): Picture =>
    grid ? toSheet(unstack(matrix, ...tileSize(damaged, grid)), grid) : matrix;
  const [truth, seen] = [original && toMatrix(original, grid), toMatrix(damaged, grid)];
  const matrix = cover ? withGaps(seen, cover) : seen;
  const separation = (recovery: Recovery, index: number): Separation => {
    const result = recovery.result();
    // A line that is all gaps comes back as NaN, which is to say no better than it was.
    const filled =
      truth && mapped(result.lowRank, (fit, at) => (isNaN(fit) ? seen.data[at] || 0 : fit));
    const paint = (error: number, at: number): number =>
      cover?.[at] ? seen.data[at] - result.lowRank.data[at] : error;
    const method = result.usedRpca ? "rpca" : methods[index]?.method;
    // Faces are not of a low rank to begin with, so some of any mark stays on them.
    const hasVerdict = request.isCut && result.status !== "running";
    return {
      ...result,
      lowRank: toPicture(result.lowRank),
      sparse: toPicture(cover ? mapped(result.sparse, paint) : result.sparse),
      error: filled && truth && relativeError(filled, truth),
      leftover:
        hasVerdict && filled && truth ? leftoverCause(truth, seen, filled, method) : undefined,
    };
  };
  const isPlain = seen.data.length <= MOST_FOR_SPECTRUM && !seen.data.some(isNaN);
  const before = isPlain
    ? { error: truth && relativeError(seen, truth), singularValues: singularValues(seen) }
    : {};
  yield;
  const originalValues = truth && singularValues(truth);
  yield* solvingInTurn(
    methods.map((options) => () => startRecovery(matrix, options)),
    (recoveries) => ({ before, originalValues, separations: recoveries.map(separation) }),
  );
}

export function* cluster({ damaged, grid, labels, clean }: RequestOf<"cluster">): Job<"cluster"> {
  const matrix = stack(toTiles(damaged, grid));
  const start = (cleaning: { clean?: MethodOptions }) => () =>
    startClustering(matrix, { clusters: new Set(labels).size, labels, ...cleaning });
  yield* solvingInTurn([start({}), start({ clean })], (solvers) => ({
    groupings: solvers.map((solver) => {
      const { cleaned, ...result } = solver.result();
      return { ...result, faces: unstack(cleaned, ...tileSize(damaged, grid)) };
    }),
  }));
}

export function* cut({ picture, rank }: RequestOf<"cut">): Job<"cut"> {
  yield cutToRank(picture, rank);
}
