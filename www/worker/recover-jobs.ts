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
import { tileSize, toSheet, toTiles } from "./sheet.js";

export function* recover({
  original,
  damaged,
  grid,
  methods,
}: RequestOf<"recover">): Job<"recover"> {
  const toMatrix = (picture: Picture): Picture => (grid ? stack(toTiles(picture, grid)) : picture);
  const toPicture = (matrix: Picture): Picture =>
    grid ? toSheet(unstack(matrix, ...tileSize(damaged, grid)), grid) : matrix;
  const [truth, matrix] = [toMatrix(original), toMatrix(damaged)];
  const separation = (recovery: Recovery, index: number): Separation => {
    const result = recovery.result();
    const error = relativeError(result.lowRank, truth);
    const isConvex = result.usedRpca || methods[index]?.method !== "schatten";
    return {
      ...result,
      lowRank: toPicture(result.lowRank),
      sparse: toPicture(result.sparse),
      error,
      // Faces are not of a low rank to begin with, so some of any mark stays on them.
      leftover:
        grid || result.status === "running"
          ? undefined
          : leftoverCause(truth, matrix, result.lowRank, isConvex),
    };
  };
  const before = { error: relativeError(matrix, truth), singularValues: singularValues(matrix) };
  yield;
  const originalValues = singularValues(truth);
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
