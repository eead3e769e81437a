/** Reading, aligning and saving the user's pictures. */
import { holdOut, labelsOf, looksAligned, openFile, zipPictures } from "../api/core.js";
import type {
  Eyes,
  FaceFrame,
  GalleryFile,
  LabelBy,
  LabelledPicture,
  Picture,
  SkippedFile,
} from "../api/core.js";
import { fingerprint } from "./fingerprint.js";
import type { Job } from "./jobs.js";
import { problemArchive, type SolvedProblem } from "./npz.js";
import type { Count, RequestOf } from "./protocol.js";
import type { Workspace } from "./workspace.js";

const REPORT_MS = 100;
const OFFERED: LabelBy[] = [1, "file", 2, 3, 4];

/** One picture of a file, at its default working size. */
export interface Found {
  /** Its place in the file. */
  index: number;
  path: string;
  image: Picture;
  sourceWidth: number;
  sourceHeight: number;
  fingerprint: string;
  /** What a zip that the lab saved says of it. */
  saved?: { label: string; probe: boolean };
}

/** One way to read the paths, with a label and a role for each picture. */
export interface Labelling {
  /** Missing if no single part of the paths gives these labels. */
  labelBy?: LabelBy;
  labels: string[];
  heldOut: boolean[];
}

export interface PictureChannels {
  /** Each reply has what was read since the last. */
  readFile: { request: GalleryFile; reply: Count & { found: Found[]; skipped: SkippedFile[] } };
  readPhoto: { request: GalleryFile & { index: number; longestSide: number }; reply: Picture };
  understand: {
    request: { found: Found[] };
    /** The likeliest labelling comes first. */
    reply: { labellings: Labelling[]; aligned: boolean };
  };
  framing: { request: null; reply: FaceFrame };
  align: { request: { photo: Picture; eyes: Eyes }; reply: Picture };
  npz: { request: SolvedProblem; reply: Uint8Array<ArrayBuffer> };
  zip: {
    request: { gallery: LabelledPicture[]; probes: LabelledPicture[] };
    reply: Uint8Array<ArrayBuffer>;
  };
}

/** Whole grey levels are what a saved zip holds. */
function inBytes({ width, height, data }: Picture): Picture {
  return { width, height, data: new Uint8Array(Uint8ClampedArray.from(data).buffer) };
}

function* readFile({ path, bytes }: RequestOf<"readFile">): Job<"readFile"> {
  const file = openFile(path, bytes);
  try {
    const { paths, saved } = file;
    let [found, skipped]: [Found[], SkippedFile[]] = [[], []];
    let due = performance.now() + REPORT_MS;
    for (const [index, path] of paths.entries()) {
      if (performance.now() > due) {
        yield { found, skipped, done: index, total: paths.length };
        [found, skipped, due] = [[], [], performance.now() + REPORT_MS];
      }
      try {
        const read = file.read(index);
        const known = { index, path, saved: saved?.[index] };
        found.push({ ...read, ...known, fingerprint: fingerprint(read.image) });
      } catch (error) {
        if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
        skipped.push({ path, reason: error.message });
      }
    }
    yield { found, skipped, done: paths.length, total: paths.length };
  } finally {
    file.dispose();
  }
}

function* readPhoto({ path, bytes, index, longestSide }: RequestOf<"readPhoto">): Job<"readPhoto"> {
  const file = openFile(path, bytes);
  try {
    yield file.read(index, { longestSide }).image;
  } finally {
    file.dispose();
  }
}

function* understand({ found }: RequestOf<"understand">): Job<"understand"> {
  const paths = found.map(({ path }) => path);
  const labellings = new Map<string, Labelling>();
  for (const labelBy of [undefined, ...OFFERED]) {
    const named = labelsOf(paths, { labelBy });
    const labels = named.map((label, index) => found[index]?.saved?.label ?? label);
    const key = JSON.stringify(labels);
    const isTopFolder = Number(labelBy) > 1 && new Set(labels).size === 1;
    if (isTopFolder || labellings.get(key)?.labelBy) continue;
    const heldOut = holdOut(labels).map((held, index) => found[index]?.saved?.probe ?? held);
    labellings.set(key, { labelBy, labels, heldOut });
  }
  yield {
    labellings: [...labellings.values()],
    aligned: found.every(({ saved }) => saved) || looksAligned(found),
  };
}

function* framing(_: RequestOf<"framing">, { gallery }: Workspace): Job<"framing"> {
  yield { width: gallery.width, height: gallery.height, eyes: gallery.eyes() };
}

function* align({ photo, eyes }: RequestOf<"align">, { gallery }: Workspace): Job<"align"> {
  yield inBytes(gallery.align(photo, eyes).picture);
}

function* zip(pictures: RequestOf<"zip">): Job<"zip"> {
  yield zipPictures(pictures);
}

function* npz(problem: RequestOf<"npz">): Job<"npz"> {
  yield problemArchive(problem);
}

export const PICTURE_JOBS = { readFile, readPhoto, understand, framing, align, zip, npz };
