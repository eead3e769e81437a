/** Finds the faces in pictures that have been read, and judges which are cropped already. */
import type { Eyes, Picture, Point } from "../../../api/core.js";
import type { Sighting } from "../../../worker/protocol.js";
import { groupedBy } from "../values.js";
import { fileNameOf, newEntry, people, type Entry } from "./draft.js";
import { askByFile, type FileWorker } from "./file-worker.js";

/** So many pictures of one size may be a ready set, which is judged from a sample of them. */
const READY_SET = 100;
const SAMPLE = 12;

/** Whether the face fills the picture, upright and in the middle. */
function isCrop({ width, height }: Picture, { eyes: [[x1, y1], [x2, y2]] }: Sighting): boolean {
  const apart = Math.abs(x2 - x1);
  const isLevel = Math.abs(y2 - y1) * height < 0.3 * apart * width;
  const isCentred = Math.abs((x1 + x2) / 2 - 0.5) < 0.15 && Math.abs((y1 + y2) / 2 - 0.4) < 0.2;
  return apart > 0.28 && isLevel && isCentred;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Where these pictures have their eyes, if most of those that show a face are crops. */
function sharedEyes(alike: Entry[], seen: Map<Entry, Sighting[]>): Eyes | undefined {
  const faces = alike.flatMap((entry) => seen.get(entry)?.slice(0, 1) ?? []);
  const crops = faces.filter((face) => alike[0] && isCrop(alike[0].plain, face));
  if (crops.length < 3 || 3 * crops.length < 2 * faces.length) return undefined;
  const eye = (side: 0 | 1): Point => [
    median(crops.map(({ eyes }) => eyes[side][0])),
    median(crops.map(({ eyes }) => eyes[side][1])),
  ];
  return [eye(0), eye(1)];
}

function withFace(entry: Entry, { eyes, score }: Sighting, isCropped: boolean): Entry {
  return { ...entry, clicks: eyes, score, byEyes: true, isCropped, frames: new Map() };
}

/** A person for each face, numbered from the left. In someone's folder, the largest is theirs. */
function eachFace(entry: Entry, faces: Sighting[], hasOwner: boolean): Entry[] {
  const size = ({ eyes: [a, b] }: Sighting): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const largest = faces.reduce((a, b) => (size(b) > size(a) ? b : a));
  const fromLeft = [...faces].sort((a, b) => a.eyes[0][0] - b.eyes[0][0]);
  return fromLeft.map((face, at) =>
    hasOwner && face === largest
      ? withFace(entry, face, false)
      : newEntry({
          ...withFace(entry, face, false),
          label: `${fileNameOf(entry)} ${at + 1}`,
          fingerprint: `${entry.fingerprint} ${at}`,
          heldOut: false,
          labellings: undefined,
        }),
  );
}

/** An entry for each face in these, and one for each picture that has none. */
export async function withFacesFound(
  worker: FileWorker,
  entries: Entry[],
  progress?: (done: number, total: number) => void,
): Promise<Entry[]> {
  const seen = new Map<Entry, Sighting[]>();
  const search = (some: Entry[]): Promise<void> => {
    const total = seen.size + some.length;
    return askByFile(some, (file, theirs) =>
      worker.ask("findFaces", { ...file, indices: theirs.map(({ index }) => index) }, (reply) => {
        seen.set(theirs[reply.done - 1], reply.faces);
        progress?.(seen.size, total);
        return reply.done === reply.total;
      }),
    );
  };
  const groups = [...groupedBy(entries, ({ sourceSize }) => sourceSize).values()];
  const sampleOf = (alike: Entry[]): Entry[] =>
    alike.filter((_, at) => (at * SAMPLE) % alike.length < SAMPLE);
  const large = groups.filter(({ length }) => length >= READY_SET);
  await search(large.flatMap(sampleOf));
  const showsNoFace = (alike: Entry[]): boolean => alike.every((it) => !seen.get(it)?.length);
  const ready = new Set(large.filter((it) => sharedEyes(it, seen) ?? showsNoFace(it)).flat());
  await search(entries.filter((entry) => !seen.has(entry) && !ready.has(entry)));

  const usual = new Map(groups.map((alike) => [alike[0]?.sourceSize, sharedEyes(alike, seen)]));
  const everyone = people(entries);
  return entries.flatMap((entry) => {
    const faces = ready.has(entry) ? [] : (seen.get(entry) ?? []);
    const [[best], eyes] = [faces, usual.get(entry.sourceSize)];
    // A crop in deep shadow has its eyes where the others of its size do.
    if (!best && eyes) return withFace(entry, { eyes }, true);
    if (!best) return { ...entry, lacksFace: !ready.has(entry) };
    const isCropped = isCrop(entry.plain, best);
    if (isCropped || faces.length === 1) return withFace(entry, best, isCropped);
    return eachFace(entry, faces, everyone.get(entry.label)?.length !== 1);
  });
}
