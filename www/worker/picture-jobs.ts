/** Reading, aligning and saving the user's pictures. */
import { findFaces, frameFace, holdOut, labelsOf, openFile, zipPictures } from "../api/core.js";
import type { LabelBy, Picture, SkippedFile } from "../api/core.js";
import { fingerprint } from "./fingerprint.js";
import { PHOTO_SIDE, type Found, type Job, type Labelling, type RequestOf } from "./protocol.js";
import { reporting } from "./reporting.js";
import type { Workspace } from "./workspace.js";

const OFFERED: LabelBy[] = [1, "file", 2, 3, 4];

/** Whole grey levels are what a saved zip holds. */
function inBytes({ width, height, data }: Picture): Picture {
  return { width, height, data: new Uint8Array(Uint8ClampedArray.from(data).buffer) };
}

function* readFile({ path, bytes, layout }: RequestOf<"readFile">): Job<"readFile"> {
  const file = openFile(path, bytes, layout);
  try {
    const { saved, labels, layouts } = file;
    const paths = layouts && !layouts.chosen ? [] : file.paths;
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
          label: labels?.[index],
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
      layouts,
      done,
      total: paths.length,
    }));
  } finally {
    file.dispose();
  }
}

function* readPhoto({
  path,
  bytes,
  layout,
  index,
  longestSide,
}: RequestOf<"readPhoto">): Job<"readPhoto"> {
  const file = openFile(path, bytes, layout);
  try {
    yield file.read(index, { longestSide }).image;
  } finally {
    file.dispose();
  }
}

function* findInFile({ path, bytes, layout, indices }: RequestOf<"findFaces">): Job<"findFaces"> {
  const file = openFile(path, bytes, layout);
  try {
    for (const [at, index] of indices.entries()) {
      const faces = findFaces(file.read(index, { longestSide: PHOTO_SIDE }).image);
      yield { faces, done: at + 1, total: indices.length };
    }
  } finally {
    file.dispose();
  }
}

function* alignInFile(
  { path, bytes, layout, faces }: RequestOf<"alignInFile">,
  { gallery }: Workspace,
): Job<"alignInFile"> {
  const file = openFile(path, bytes, layout);
  try {
    // A class photo is decoded once for all its faces.
    let last: { index: number; image: Picture } | undefined;
    for (const [at, { index, eyes }] of faces.entries()) {
      if (last?.index !== index) last = { index, ...file.read(index, { longestSide: PHOTO_SIDE }) };
      const framed = inBytes(gallery.align(last.image, eyes).picture);
      yield { framed, done: at + 1, total: faces.length };
    }
  } finally {
    file.dispose();
  }
}

/** As `holdOut`, and the second of two as well, so that there is something to recognise. */
function heldOutOf(labels: string[]): boolean[] {
  const places = new Map<string, number[]>(labels.map((label) => [label, []]));
  labels.forEach((label, at) => places.get(label)?.push(at));
  const seconds = new Set([...places.values()].map((all) => all.length === 2 && all[1]));
  return holdOut(labels).map((held, at) => held || seconds.has(at));
}

function* understand({ paths, given }: RequestOf<"understand">): Job<"understand"> {
  const labellings = new Map<string, Labelling>();
  for (const labelBy of [undefined, ...OFFERED]) {
    const byPath = labelsOf(
      paths.filter((_, at) => given[at] === undefined),
      { labelBy },
    ).values();
    const labels = given.map((label) => label ?? byPath.next().value ?? "");
    const key = JSON.stringify(labels);
    const isTopFolder = Number(labelBy) > 1 && new Set(labels).size === 1;
    if (isTopFolder || labellings.get(key)?.labelBy) continue;
    labellings.set(key, { labelBy, labels, heldOut: heldOutOf(labels) });
  }
  yield [...labellings.values()];
}

function* framing(_: RequestOf<"framing">, { gallery }: Workspace): Job<"framing"> {
  yield { width: gallery.width, height: gallery.height, eyes: gallery.eyes() };
}

function* align({ photo, eyes, frame }: RequestOf<"align">, workspace: Workspace): Job<"align"> {
  yield inBytes(
    frame ? frameFace(photo, eyes, frame) : workspace.gallery.align(photo, eyes).picture,
  );
}

function* zip(pictures: RequestOf<"zip">): Job<"zip"> {
  yield zipPictures(pictures);
}

export const PICTURE_JOBS = {
  readFile,
  readPhoto,
  understand,
  findFaces: findInFile,
  alignInFile,
  framing,
  align,
  zip,
};
