/** Reads files into entries, and adds those to a draft. */
import { isLitter, isManifest, zipFiles, type SkippedFile } from "../../../api/core.js";
import { limits } from "../../../api/files.js";
import { fingerprint } from "../../../worker/fingerprint.js";
import { FACES_NAMES, type Found } from "../../../worker/protocol.js";
import { counted, reasonOf } from "../words.js";
import { newEntry, people, type BuiltIn, type Draft, type Entry, type Source } from "./draft.js";
import { isTooLarge, loaded, type FileWorker } from "./file-worker.js";
import { hasStudioSize, inStudioFraming } from "./framing.js";

/** A set with this many people is a gallery in its own right. */
const CROWD = 10;
const inOrder = new Intl.Collator("en", { numeric: true });

export interface Batch {
  entries: Entry[];
  skipped: SkippedFile[];
  /** The pictures from zips that the lab saved, which are not among `entries`. */
  saved?: Entry[];
  /** The files of arrays whose pictures' shape the user must give. */
  ambiguous?: Source[];
}

function checkCount(count: number): void {
  const { pictures } = limits();
  if (count <= pictures) return;
  const limit = counted(pictures, "picture");
  throw new Error(`That would make more than the limit of ${limit}. Bring fewer.`);
}

/** Safari unpacks a download by itself. */
async function zippedIfSaved(sources: Source[]): Promise<Source[]> {
  if (!sources.some(({ path }) => isManifest(path))) return sources;
  // Past the limit for a zip, the files are read one by one.
  if (isTooLarge(sources.reduce((sum, { file }) => sum + file.size, 0))) return sources;
  const files = sources.map(loaded);
  return [{ path: "saved.zip", file: new File([zipFiles(await Promise.all(files))], "saved.zip") }];
}

/** Takes one file at a time, so that memory follows the reduced pictures. */
export async function readBatch(
  worker: FileWorker,
  sources: Source[],
  progress?: (share: number, pictures: number) => void,
): Promise<Batch> {
  const all = await zippedIfSaved(sources);
  const wanted = all.filter(({ path }) => !isLitter(path));
  // Litter is what comes along inside a folder. A file that was chosen gets an answer.
  const skipped = all
    .filter(({ path }) => isLitter(path) && !path.includes("/"))
    .map(({ path }) => ({
      path,
      reason: "By its name, it is not a picture, a zip, a .mat or an .npz.",
    }));
  checkCount(wanted.length);
  wanted.sort((a, b) => inOrder.compare(a.path, b.path));
  const found: (Found & { source: Source })[] = [];
  const ambiguous: Source[] = [];
  const firstPaths = new Map<string, string>();
  const take = (picture: Found, source: Source): void => {
    const { path, saved, fingerprint } = picture;
    // A data set is taken as it is, so that its counts are the published ones.
    const isKept = saved ?? picture.label !== undefined;
    const original = isKept ? undefined : firstPaths.get(fingerprint);
    if (original) return void skipped.push({ path, reason: `It is a copy of ${original}.` });
    if (!saved) firstPaths.set(fingerprint, path);
    found.push({ ...picture, source });
  };
  for (const [place, source] of wanted.entries()) {
    const { path } = source;
    try {
      await worker.ask("readFile", await loaded(source), (reply) => {
        source.layouts = reply.layouts;
        for (const picture of reply.found) take(picture, source);
        if (reply.layouts && !reply.layouts.chosen) ambiguous.push(source);
        else if (reply.total === 0) skipped.push({ path, reason: "It holds no pictures." });
        skipped.push(...reply.skipped);
        progress?.((place + reply.done / (reply.total || 1)) / wanted.length, found.length);
        return reply.done === reply.total;
      });
    } catch (error) {
      skipped.push({ path, reason: reasonOf(error) });
    }
    checkCount(found.length);
  }
  const entryOf = (
    picture: (typeof found)[number],
    role: Pick<Entry, "label" | "heldOut">,
  ): Entry => {
    const { source, index, path, fingerprint, image, sourceWidth, sourceHeight } = picture;
    const sourceSize = `${sourceWidth} × ${sourceHeight}`;
    return newEntry({ source, index, path, fingerprint, sourceSize, plain: image, ...role });
  };
  const saved = found.flatMap((picture) =>
    picture.saved
      ? entryOf(picture, { label: picture.saved.label, heldOut: picture.saved.probe })
      : [],
  );
  const fresh = found.filter((picture) => !picture.saved);
  const paths = fresh.map(({ path }) => path);
  const given = fresh.map(({ label }) => label);
  const ways = paths.length > 0 ? await worker.ask("understand", { paths, given }) : [];
  const entries = fresh.map((picture, at) => {
    const labellings = ways.map(({ labelBy, labels, heldOut }) => ({
      labelBy,
      label: labels[at] ?? "",
      heldOut: heldOut[at] ?? false,
    }));
    const { label = "", heldOut = false } = labellings[0] ?? {};
    return { ...entryOf(picture, { label, heldOut }), labellings };
  });
  return { entries, skipped, saved, ambiguous };
}

/** A saved gallery holds the built-in faces too, if they were in use. They are not the user's. */
function restore(
  saved: Entry[],
  builtIn: BuiltIn,
): Pick<Draft, "entries" | "withBuiltIn" | "faces"> {
  for (const faces of FACES_NAMES) {
    const prints = new Set(builtIn[faces].map(({ label, image }) => label + fingerprint(image)));
    const own = saved.filter((entry) => !prints.has(entry.label + entry.fingerprint));
    if (own.length > 0 && saved.length - own.length >= builtIn[faces].length)
      return reopened(own, true, faces);
  }
  return reopened(saved, false);
}

/** Saved pictures stay as they were. Of a set that stood alone, the size tells the framing. */
export function reopened(
  saved: Entry[],
  withBuiltIn: boolean,
  faces: Draft["faces"] = saved.every(hasStudioSize) ? "studio" : "snapshots",
): Pick<Draft, "entries" | "withBuiltIn" | "faces"> {
  const kept = (entry: Entry): Entry =>
    faces === "studio" && hasStudioSize(entry) ? inStudioFraming(entry) : entry;
  return { entries: saved.map(kept), withBuiltIn, faces };
}

export function addBatch(draft: Draft, batch: Batch, builtIn: BuiltIn): Draft {
  const isSet = people(batch.entries).size >= CROWD && batch.entries.some((e) => e.heldOut);
  const restored = batch.saved?.length ? restore(batch.saved, builtIn) : undefined;
  const brought = [...(restored?.entries ?? []), ...batch.entries];
  const known = new Set(draft.entries.map(({ fingerprint }) => fingerprint));
  const fresh = brought.filter(({ fingerprint }) => !known.has(fingerprint));
  const copies = brought
    .filter(({ fingerprint }) => known.has(fingerprint))
    .map(({ path }) => ({ path, reason: "You have brought this picture already." }));
  checkCount(draft.entries.length + fresh.length);
  return {
    entries: [...draft.entries, ...fresh],
    latest: new Set(fresh.map(({ id }) => id)),
    skipped: [...batch.skipped, ...copies],
    withBuiltIn: restored?.withBuiltIn ?? (draft.withBuiltIn && !isSet),
    // What was saved beside Snapshots has no eyes to be framed again by.
    faces: restored?.faces === "snapshots" ? "snapshots" : draft.faces,
    sameNamesMerge: restored?.withBuiltIn ?? draft.sameNamesMerge,
  };
}
