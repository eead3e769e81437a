import type * as native from "#wasm";
import {
  check,
  checkArray,
  checkBytes,
  checkKeys,
  checkLength,
  checkObject,
  checkString,
  checkStrings,
  labelledFrom,
  labelsFrom,
} from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import type {
  GalleryFile,
  Label,
  LabelledInput,
  LabelOptions,
  Layout,
  Layouts,
  Picture,
  ReducedPicture,
  SavedPicture,
} from "./types.js";

/** A picture file, a zip, a `.mat` or an `.npz`, whose pictures are decoded one at a time, in any order. */
export class PictureFile {
  /** The full path of each file that may be a picture, in natural order and without litter. */
  declare readonly paths: string[];
  /** One for each path, if this is a saved zip. Its paths are in the order of saving. */
  declare readonly saved?: SavedPicture[];
  /** One for each path, if this is a `.mat` or `.npz`. */
  declare readonly labels?: string[];
  /** The ways to read such a file. While none is `chosen`, its pictures cannot be read. */
  declare readonly layouts?: Layouts;
  readonly #handle: Handle<native.PictureFile>;

  constructor(path: string, bytes: Uint8Array, layout?: Layout) {
    checkString(path, "path");
    checkBytes(bytes, "bytes");
    this.#handle = new Handle(new (wasm().PictureFile)(path, bytes, layoutFrom(layout)), "file");
    Object.assign(this, this.#handle.get().summary());
  }

  /**
   * The whole picture at `paths[index]`, reduced to its default working size or to at most
   * `longestSide`. By default a saved picture keeps its size. Throws the reason if it is unusable.
   */
  read(index: number, options: { longestSide?: number } = {}): ReducedPicture {
    const isIndex = Number.isInteger(index) && index >= 0 && index < this.paths.length;
    check(isIndex, "index", `a whole number below ${this.paths.length}`, index);
    checkKeys(options, "read", ["longestSide"]);
    if (options.longestSide !== undefined) checkLength(options.longestSide, "longestSide");
    return this.#handle.get().read(index, options.longestSide);
  }

  dispose(): void {
    this.#handle.dispose();
  }
}

/** Lists a file's pictures without decoding them. Throws if a zip is unreadable or over a limit. */
export function openFile(path: string, bytes: Uint8Array, layout?: Layout): PictureFile {
  return new PictureFile(path, bytes, layout);
}

export function layoutFrom(layout: Layout = {}): Layout {
  checkKeys(layout, "layout", ["width", "height", "order"]);
  const { width, height, order } = layout;
  if (width !== undefined) checkLength(width, "layout.width");
  if (height !== undefined) checkLength(height, "layout.height");
  check(
    [undefined, "rows", "columns"].includes(order),
    "layout.order",
    '"rows" or "columns"',
    order,
  );
  return { width, height, order };
}

/** The matrix in a `.npy`, `.npz`, `.mat` or CSV, with NaN for what is missing. */
export function readMatrix(path: string, bytes: Uint8Array): Picture {
  checkString(path, "path");
  checkBytes(bytes, "bytes");
  return wasm().readMatrix(path, bytes);
}

/** Whose picture each is, by folder or by name. Give it the `paths` of all the files together. */
export function labelsOf(paths: readonly string[], options: LabelOptions = {}): string[] {
  checkStrings(paths, "paths");
  checkKeys(options, "labelsOf", ["labelBy"]);
  return wasm().labelsOf([...paths], levelOf(options));
}

/** `labelBy` as the module takes it. */
export function levelOf({ labelBy }: LabelOptions): number | undefined {
  if (labelBy === undefined) return undefined;
  if (labelBy === "file") return 0;
  const isLevel = Number.isInteger(labelBy) && labelBy > 0 && labelBy < 2 ** 31;
  check(isLevel, "labelBy", `"file" or a folder's level, where 1 holds the file`, labelBy);
  return labelBy;
}

/** The largest file and gallery, for the page to refuse what is over them before it reads any. */
export function limits(): native.Limits {
  return wasm().limits();
}

/** Whether a file in a dropped folder need not be read, such as `.DS_Store` or a README. */
export function isLitter(path: string): boolean {
  checkString(path, "path");
  return wasm().isLitter(path);
}

/** Whether the files beside this one are a saved zip, unpacked. Zipped again, they load as saved. */
export function isManifest(path: string): boolean {
  checkString(path, "path");
  return wasm().isManifest(path);
}

/** An uncompressed zip of any files. */
export function zipFiles(files: readonly GalleryFile[]): Uint8Array<ArrayBuffer> {
  checkFiles(files);
  const [paths, contents] = [files.map(({ path }) => path), files.map(({ bytes }) => bytes)];
  checkStrings(paths, "files");
  return wasm().zipFiles(paths, contents);
}

export function checkFiles(files: readonly GalleryFile[]): void {
  checkArray(files, "files");
  for (const [index, file] of files.entries()) {
    checkObject(file, `files[${index}]`, "{ path, bytes }");
    checkString(file.path, `files[${index}].path`);
    checkBytes(file.bytes, `files[${index}].bytes`);
  }
}

/** Which pictures to keep as probes: a fifth of each person's, at most 5, and none of 1 or 2. */
export function holdOut(labels: readonly Label[]): boolean[] {
  return wasm().holdOut(labelsFrom(labels, "labels"));
}

/** A zip of PNGs, a folder a person, from which `openFile` gives the same pictures back. */
export function zipPictures(pictures: {
  gallery: readonly LabelledInput[];
  probes?: readonly LabelledInput[];
}): Uint8Array<ArrayBuffer> {
  checkKeys(pictures, "zipPictures", ["gallery", "probes"]);
  const { gallery, probes = [] } = pictures;
  const [known, asked] = [labelledFrom(gallery, "gallery"), labelledFrom(probes, "probes")];
  return wasm().zipPictures(known, asked);
}
