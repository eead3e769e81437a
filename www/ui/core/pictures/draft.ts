/** The user's pictures as the panel understands them. Only `frames` is ever mutated. */
import type {
  Eyes,
  LabelBy,
  LabelledPicture,
  Layout,
  Layouts,
  Picture,
  Point,
  SkippedFile,
} from "../../../api/core.js";
import type { FacesName } from "../../../worker/protocol.js";
import { groupedBy } from "../values.js";
import type { OwnPictures } from "./own.js";

/** Each built-in gallery's pictures. */
export type BuiltIn = Record<FacesName, LabelledPicture[]>;

/** What faces are framed like: a built-in gallery, or the user's own crops of some size. */
export type Framing = FacesName | `crops of ${number} × ${number}`;

/** A face found with a lower score is worth a look. */
const SURE = 0.8;

/** A file, with its path from the folder that was dropped or chosen. */
export interface Source {
  path: string;
  file: File;
  /** For a file of arrays: what the user chose, and once it has been read, the ways to read it. */
  layout?: Layout;
  layouts?: Layouts;
}

export interface Entry {
  id: number;
  /** A picture from Live has none. */
  source?: Source;
  /** Its place and its path in the source, which may be a zip. */
  index: number;
  path: string;
  fingerprint: string;
  label: string;
  heldOut: boolean;
  /** What it would be under each way of reading its import's paths. */
  labellings?: { labelBy?: LabelBy; label: string; heldOut: boolean }[];
  /** Its width and height in its file. */
  sourceSize?: string;
  /** The whole picture, reduced. */
  plain: Picture;
  /** The eyes that were found, or have been marked so far. */
  clicks: Point[];
  /** How sure the finder was of them. */
  score?: number;
  /** Whether to frame it by them. */
  byEyes: boolean;
  /** Whether it came cut to the face, and so needs no framing among others like it. */
  isCropped: boolean;
  /** Whether no face was found, and the user has not said what to do about that. */
  lacksFace?: boolean;
  /** A cache of what `clicks` give, which undo need not take back. New clicks get a new one. */
  frames: Map<Framing, Picture>;
}

export interface Draft {
  entries: Entry[];
  /** The ids of the latest import's entries, and what it left out. */
  latest: ReadonlySet<number>;
  skipped: SkippedFile[];
  withBuiltIn: boolean;
  /** The built-in gallery that it joins, or would join. */
  faces: FacesName;
  /** Whether someone with a built-in person's name is that person. */
  sameNamesMerge: boolean;
}

export const EMPTY_DRAFT: Draft = {
  entries: [],
  latest: new Set(),
  skipped: [],
  withBuiltIn: true,
  faces: "studio",
  sameNamesMerge: false,
};

let lastId = 0;

/** An entry that is used as it is. */
export function newEntry(
  parts: Pick<Entry, "path" | "fingerprint" | "label" | "heldOut" | "plain"> & Partial<Entry>,
): Entry {
  const unframed = { clicks: [], byEyes: false, isCropped: false, frames: new Map() };
  return { index: 0, ...unframed, ...parts, id: ++lastId };
}

export function eyesOf({ clicks: [first, second] }: Pick<Entry, "clicks">): Eyes | undefined {
  return first && second && [first, second];
}

/** The entry with eyes that the user placed. */
export function withClicks(entry: Entry, clicks: Point[]): Entry {
  const found = { score: undefined, isCropped: false, lacksFace: clicks.length < 2 };
  return { ...entry, ...found, clicks, byEyes: clicks.length === 2, frames: new Map() };
}

export function isBuiltIn(framing: Framing): framing is FacesName {
  return framing === "studio" || framing === "snapshots";
}

/** A gallery that stands alone, and came mostly cropped, keeps the framing that it came in. */
export function framingOf(draft: Draft): Framing {
  const enrolled = draft.entries.filter(({ heldOut }) => !heldOut);
  const crops = enrolled.filter(({ isCropped, byEyes }) => isCropped || !byEyes);
  const model = crops[0]?.plain;
  if (draft.withBuiltIn || !model || 2 * crops.length < enrolled.length) return draft.faces;
  return `crops of ${model.width} × ${model.height}`;
}

export function isFramed({ byEyes, isCropped }: Entry, framing: Framing): boolean {
  return byEyes && (!isCropped || isBuiltIn(framing));
}

export function pictureOf(entry: Entry, framing: Framing): Picture {
  return (isFramed(entry, framing) && entry.frames.get(framing)) || entry.plain;
}

export function awaitsFrame(entry: Entry, framing: Framing): boolean {
  return isFramed(entry, framing) && !entry.frames.has(framing);
}

/** Why the user should look at this one. */
export function doubtAbout(entry: Entry, framing: Framing): "no face" | "check" | undefined {
  if (entry.lacksFace) return "no face";
  return isFramed(entry, framing) && (entry.score ?? 1) < SURE ? "check" : undefined;
}

export function amend(draft: Draft, ids: ReadonlySet<number>, change: Partial<Entry>): Draft {
  const entries = draft.entries.map((entry) =>
    ids.has(entry.id) ? { ...entry, ...change } : entry,
  );
  return { ...draft, entries };
}

export function without(draft: Draft, unwanted: (entry: Entry) => boolean): Draft {
  const entries = draft.entries.filter((entry) => !unwanted(entry));
  return entries.length > 0 ? { ...draft, entries } : EMPTY_DRAFT;
}

/** It takes the place of any earlier copy of itself. */
export function withProbe(draft: Draft, probe: Entry): Draft {
  const others = draft.entries.filter(({ fingerprint }) => fingerprint !== probe.fingerprint);
  return { ...draft, entries: [...others, { ...probe, heldOut: true }] };
}

export function fileNameOf({ path }: Entry): string {
  return path.replace(/^.*[/\\]|\.[^./\\]*$/g, "");
}

/** Makes each of the latest pictures a person of its own, under its file's name. */
export function namedByFile(draft: Draft): Draft {
  const named = (entry: Entry): Entry => ({ ...entry, label: fileNameOf(entry), heldOut: false });
  const entries = draft.entries.map((entry) => (draft.latest.has(entry.id) ? named(entry) : entry));
  return { ...draft, entries };
}

export function people(entries: Entry[]): Map<string, Entry[]> {
  return groupedBy(entries, ({ label }) => label);
}

export function keepsBuiltIn({ withBuiltIn, entries }: Draft): boolean {
  return withBuiltIn || entries.every(({ heldOut }) => heldOut);
}

/** The labels in the draft's gallery that a built-in person beside them has too. */
export function namesakes(draft: Draft, builtIn: BuiltIn): Set<string> {
  const taken = new Set(keepsBuiltIn(draft) ? builtIn[draft.faces].map(({ label }) => label) : []);
  const enrolled = draft.entries.filter(({ heldOut, label }) => !heldOut && taken.has(label));
  return new Set(enrolled.map(({ label }) => label));
}

/** The held-out entries, less any that has a copy in the gallery. */
export function probesOf({ entries }: Draft): Entry[] {
  const enrolled = new Set(entries.map((entry) => !entry.heldOut && entry.fingerprint));
  return entries.filter(({ heldOut, fingerprint }) => heldOut && !enrolled.has(fingerprint));
}

/** Only a probe may be nobody. */
function nameOf({ label, heldOut }: Entry): string {
  return label || (heldOut ? "" : "Unnamed");
}

export function toOwn(draft: Draft, builtIn: BuiltIn): OwnPictures {
  const apart = draft.sameNamesMerge ? new Set() : namesakes(draft, builtIn);
  const [framing, withBuiltIn] = [framingOf(draft), keepsBuiltIn(draft)];
  const labelled = (entry: Entry): LabelledPicture => ({
    label: apart.has(entry.label) ? `${entry.label} (yours)` : nameOf(entry),
    image: pictureOf(entry, framing),
  });
  const enrolled = draft.entries.filter(({ heldOut }) => !heldOut);
  // The first sets the size of all, which a photo with no face in it must not do.
  if (!withBuiltIn && isBuiltIn(framing)) enrolled.sort((a, b) => +b.byEyes - +a.byEyes);
  return {
    gallery: enrolled.map(labelled),
    probes: probesOf(draft).map(labelled),
    withBuiltIn,
    faces: withBuiltIn ? draft.faces : "snapshots",
  };
}

/** The gallery that the draft would make, the built-in people first. */
export function wholeGallery(draft: Draft, builtIn: BuiltIn): LabelledPicture[] {
  const { gallery, withBuiltIn } = toOwn(draft, builtIn);
  return withBuiltIn ? [...builtIn[draft.faces], ...gallery] : gallery;
}

/** What a photo is aligned against: the gallery's pictures that are in the framing already. */
export function referenceFor(draft: Draft, builtIn: BuiltIn, photo?: Entry): LabelledPicture[] {
  const framing = framingOf(draft);
  const ready = draft.entries.filter((entry) => !entry.heldOut && !awaitsFrame(entry, framing));
  const others = ready.filter(({ id }) => id !== photo?.id);
  const labelled = (entry: Entry): LabelledPicture => ({
    label: `${entry.label} (yours)`,
    image: pictureOf(entry, framing),
  });
  if (!isBuiltIn(framing)) return (others.length > 0 ? others : ready).map(labelled);
  return [...builtIn[framing], ...others.filter(({ lacksFace }) => !lacksFace).map(labelled)];
}
