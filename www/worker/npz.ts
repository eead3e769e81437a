/** A solved problem as NumPy's `.npz`: a zip of arrays in version 1.0 of the `.npy` format. */
import { zipFiles, type LabelledPicture, type Picture } from "../api/core.js";

export interface SolvedProblem {
  atoms: LabelledPicture[];
  probe: Picture;
  coefficients: Float32Array;
  /** Each becomes an array with no dimensions, if it has a value. */
  facts: Record<string, string | number | undefined>;
}

const MAGIC = [0x93, ...new TextEncoder().encode("NUMPY"), 1, 0];
const ALIGNMENT = 64;

function npy(type: string, shape: number[], values: ArrayBufferView): Uint8Array {
  const sides = shape.map((side) => `${side},`).join(" ");
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${sides})}`;
  const before = MAGIC.length + 2;
  const start = Math.ceil((before + header.length + 1) / ALIGNMENT) * ALIGNMENT;
  const length = start - before;
  const bytes = new Uint8Array(start + values.byteLength);
  bytes.set([...MAGIC, length & 0xff, length >> 8]);
  bytes.set(new TextEncoder().encode(`${header.padEnd(length - 1)}\n`), before);
  bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), start);
  return bytes;
}

/** Fixed-width UTF-32, which loads without pickle. */
function strings(texts: string[], shape: number[]): Uint8Array {
  const codes = texts.map((text) => Array.from(text, (letter) => letter.codePointAt(0) ?? 0));
  const width = Math.max(1, ...codes.map(({ length }) => length));
  const values = new Uint32Array(width * texts.length);
  codes.forEach((code, row) => values.set(code, row * width));
  return npy(`<U${width}`, shape, values);
}

function unitNorm(pictures: Picture[], area: number): Float32Array {
  const values = new Float32Array(pictures.length * area);
  for (const [row, { data }] of pictures.entries()) {
    let squares = 0;
    for (const level of data) squares += level * level;
    const norm = Math.sqrt(squares) || 1;
    for (let at = 0; at < area; at++) values[row * area + at] = (data[at] ?? 0) / norm;
  }
  return values;
}

export function problemArchive(problem: SolvedProblem): Uint8Array<ArrayBuffer> {
  const { atoms, probe, coefficients, facts } = problem;
  const { width, height } = probe;
  const [images, labels] = [atoms.map(({ image }) => image), atoms.map(({ label }) => label)];
  const arrays: Record<string, Uint8Array> = {
    A: npy("<f4", [atoms.length, height, width], unitNorm(images, width * height)),
    Y: npy("<f4", [height, width], unitNorm([probe], width * height)),
    x: npy("<f4", [coefficients.length], coefficients),
    labels: strings(labels, [labels.length]),
  };
  for (const [name, value] of Object.entries(facts)) {
    if (typeof value === "string") arrays[name] = strings([value], []);
    if (typeof value === "number") arrays[name] = npy("<f8", [], Float64Array.of(value));
  }
  return zipFiles(Object.entries(arrays).map(([name, bytes]) => ({ path: `${name}.npy`, bytes })));
}
