/** Matrices to and from the files of NumPy, MATLAB and spreadsheets. */
import { readMatrix } from "../api/core.js";
import { problemArchive } from "./npz.js";
import type { Job, RequestOf } from "./protocol.js";

/** Enough to give any single-precision value back exactly. */
const DIGITS = 9;

function* matrix({ path, bytes }: RequestOf<"readMatrix">): Job<"readMatrix"> {
  yield readMatrix(path, bytes);
}

function* npz(problem: RequestOf<"npz">): Job<"npz"> {
  yield problemArchive(problem);
}

function* csv({ width, height, data }: RequestOf<"csv">): Job<"csv"> {
  const cell = (entry: number): string => String(Number(entry.toPrecision(DIGITS)));
  const lines: string[] = [];
  for (let row = 0; row < height; row++) {
    lines.push(`${Array.from(data.subarray(row * width, (row + 1) * width), cell).join()}\n`);
    yield;
  }
  yield new Blob(lines, { type: "text/csv" });
}

export const ARRAY_JOBS = { readMatrix: matrix, npz, csv };
