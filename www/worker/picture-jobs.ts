/** Reading, aligning and saving the user's pictures. */
import { holdOut, labelsOf, looksAligned, openFile, zipPictures } from "../api/core.js";
import type { LabelBy, Picture, SkippedFile } from "../api/core.js";
import { fingerprint } from "./fingerprint.js";
import { problemArchive } from "./npz.js";
import type { Found, Job, Labelling, RequestOf } from "./protocol.js";
import { reporting } from "./reporting.js";
import type { Workspace } from "./workspace.js";

const OFFERED: LabelBy[] = [1, "file", 2, 3, 4];

/** Whole grey levels are what a saved zip holds. */
function inBytes({ width, height, data }: Picture): Picture {
  return { width, height, data: new Uint8Array(Uint8ClampedArray.from(data).buffer) };
}

function* readFile({ path, bytes }: RequestOf<"readFile">): Job<"readFile"> {
  const file = openFile(path, bytes);
  try {
    const { paths, saved } = file;
    const [found, skipped]: [Found[], SkippedFile[]] = [[], []];
    let done = 0;
    const readNext = (): boolean => {
      const [index, path] = [done, paths[done]];
      if (path === undefined) return false;
      try {
        const read = file.read(index);
        found.push({
          ...read,
          index,
          path,
          saved: saved?.[index],
          fingerprint: fingerprint(read.image),
        });
      } catch (error) {
        if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
        skipped.push({ path, reason: error.message });
      }
      return ++done < paths.length;
    };
    yield* reporting(readNext, () => ({
      found: found.splice(0),
      skipped: skipped.splice(0),
      done,
      total: paths.length,
    }));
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
