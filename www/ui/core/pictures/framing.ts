/** Frames the faces of a draft like the gallery that they will be in. */
import type { Eyes, FaceFrame, Picture } from "../../../api/core.js";
import { awaitsFrame, framingOf, people, referenceFor } from "./draft.js";
import type { BuiltIn, Draft, Entry } from "./draft.js";
import { askByFile, type FileWorker } from "./file-worker.js";

/** As `src/gallery/studio.rs` has it. */
const STUDIO_FRAME: FaceFrame = {
  width: 56,
  height: 64,
  eyes: [
    [0.29, 0.34],
    [0.71, 0.34],
  ],
};

export function hasStudioSize({ plain }: Entry): boolean {
  return plain.width === STUDIO_FRAME.width && plain.height === STUDIO_FRAME.height;
}

/** An entry whose whole picture is in the Studio's framing. */
export function inStudioFraming(entry: Entry): Entry {
  const frames: Entry["frames"] = new Map([["studio", entry.plain]]);
  return { ...entry, clicks: STUDIO_FRAME.eyes, byEyes: true, isCropped: true, frames };
}

/** Fills in the `frames` that the draft lacks. */
export async function frameAll(
  worker: FileWorker,
  draft: Draft,
  builtIn: BuiltIn,
  progress?: (done: number, total: number) => void,
): Promise<void> {
  const framing = framingOf(draft);
  const waiting = (): Entry[] => draft.entries.filter((entry) => awaitsFrame(entry, framing));
  const total = waiting().length;
  let done = 0;
  const keep = (entry: Entry | undefined, framed: Picture): void => {
    entry?.frames.set(framing, framed);
    progress?.(++done, total);
  };
  const frameRound = async (round: Entry[]): Promise<void> => {
    if (round.length === 0) return;
    const guessed = await worker.frameLike(referenceFor(draft, builtIn));
    const known = framing === "studio" ? STUDIO_FRAME : guessed;
    for (const entry of round.filter(({ isCropped, source }) => isCropped || !source)) {
      // A ready set is aligned within itself, and refining thousands would take minutes.
      const frame = entry.isCropped && entry.score === undefined ? known : undefined;
      const eyes = entry.clicks as Eyes;
      keep(entry, await worker.ask("align", { photo: entry.plain, eyes, frame }));
    }
    const photos = round.filter(({ isCropped }) => !isCropped);
    await askByFile(photos, (file, theirs) => {
      const faces = theirs.map(({ index, clicks }) => ({ index, eyes: clicks as Eyes }));
      return worker.ask("alignInFile", { ...file, faces }, (reply) => {
        keep(theirs[reply.done - 1], reply.framed);
        return reply.done === reply.total;
      });
    });
  };
  // One picture of each person goes first, so that their others are refined against it.
  await frameRound([...people(waiting()).values()].flatMap((theirs) => theirs.slice(0, 1)));
  await frameRound(waiting());
}
