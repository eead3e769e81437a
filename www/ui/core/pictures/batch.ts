/** Reads files into entries, and adds those to a draft. */
import { isLitter, isManifest, zipFiles } from "../../../api/core.js";
import type { LabelledPicture, SkippedFile } from "../../../api/core.js";
import { limits } from "../../../api/files.js";
import { fingerprint } from "../../../worker/fingerprint.js";
import type { Found } from "../../../worker/protocol.js";
import { counted, reasonOf } from "../words.js";
import { people, type Draft, type Entry, type Source } from "./draft.js";
import { bytesOf, isTooLarge, type FileWorker } from "./file-worker.js";

/** A set with this many people is a gallery in its own right. */
const CROWD = 10;
const inOrder = new Intl.Collator("en", { numeric: true });

let lastId = 0;

export interface Batch {
  entries: Entry[];
  skipped: SkippedFile[];
  /** Whether it is all from a zip that the lab saved. */
  saved: boolean;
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
  const files = sources.map(async (each) => ({ path: each.path, bytes: await bytesOf(each) }));
  return [{ path: "saved.zip", file: new File([zipFiles(await Promise.all(files))], "saved.zip") }];
}

/** Takes one file at a time, so that memory follows the reduced pictures. */
export async function readBatch(
  worker: FileWorker,
  sources: Source[],
  progress?: (share: number, pictures: number) => void,
): Promise<Batch> {
  const wanted = (await zippedIfSaved(sources)).filter(({ path }) => !isLitter(path));
  checkCount(wanted.length);
  wanted.sort((a, b) => inOrder.compare(a.path, b.path));
  const found: Found[] = [];
  const origins: Source[] = [];
  const skipped: SkippedFile[] = [];
  for (const [place, source] of wanted.entries()) {
    const { path } = source;
    try {
      await worker.ask("readFile", { path, bytes: await bytesOf(source) }, (reply) => {
        found.push(...reply.found);
        origins.push(...reply.found.map(() => source));
        skipped.push(...reply.skipped);
        progress?.((place + reply.done / (reply.total || 1)) / wanted.length, found.length);
        return reply.done === reply.total;
      });
    } catch (error) {
      skipped.push({ path, reason: reasonOf(error) });
    }
    checkCount(found.length);
  }
  if (found.length === 0) return { entries: [], skipped, saved: false };

  const { labellings, aligned } = await worker.ask("understand", { found });
  const entries = found.map(({ index, path, fingerprint, image }, at) => ({
    id: ++lastId,
    source: origins[at],
    index,
    path,
    fingerprint,
    label: labellings[0]?.labels[at] ?? "",
    heldOut: labellings[0]?.heldOut[at] ?? false,
    labellings: labellings.map(({ labelBy, labels, heldOut }) => ({
      labelBy,
      label: labels[at] ?? "",
      heldOut: heldOut[at] ?? false,
    })),
    plain: image,
    byEyes: !aligned,
    clicks: [],
  }));
  return { entries, skipped, saved: found.every(({ saved }) => saved) };
}

/** A saved gallery holds the built-in faces too, if they were in use. They are not the user's. */
function restore(entries: Entry[], builtIn: LabelledPicture[]): Partial<Draft> {
  const prints = new Set(builtIn.map(({ label, image }) => label + fingerprint(image)));
  const own = entries.filter((entry) => !prints.has(entry.label + entry.fingerprint));
  const withBuiltIn = own.length > 0 && entries.length - own.length === builtIn.length;
  return { entries: withBuiltIn ? own : entries, withBuiltIn, sameNamesMerge: withBuiltIn };
}

export function addBatch(draft: Draft, batch: Batch, builtIn: LabelledPicture[]): Draft {
  const isSet = people(batch.entries).size >= CROWD && batch.entries.some((e) => e.heldOut);
  const brought = {
    entries: batch.entries,
    withBuiltIn: draft.withBuiltIn && !isSet,
    ...(batch.saved && restore(batch.entries, builtIn)),
  };
  const known = new Set(draft.entries.map(({ fingerprint }) => fingerprint));
  const fresh = brought.entries.filter(({ fingerprint }) => !known.has(fingerprint));
  const copies = brought.entries
    .filter(({ fingerprint }) => known.has(fingerprint))
    .map(({ path }) => ({ path, reason: "You have brought this picture already." }));
  checkCount(draft.entries.length + fresh.length);
  return {
    ...draft,
    ...brought,
    entries: [...draft.entries, ...fresh],
    latest: new Set(fresh.map(({ id }) => id)),
    skipped: [...batch.skipped, ...copies],
  };
}
