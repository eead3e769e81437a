/** The user's pictures as the panel understands them. Nothing here is mutated. */
import type { LabelBy, LabelledPicture, Picture, Point, SkippedFile } from "../../../api/core.js";
import type { OwnPictures } from "./own.js";

/** A file, with its path from the folder that was dropped or chosen. */
export interface Source {
  path: string;
  file: File;
}

export interface Entry {
  id: number;
  source: Source;
  /** Its place and its path in the source, which may be a zip. */
  index: number;
  path: string;
  fingerprint: string;
  label: string;
  heldOut: boolean;
  /** What it would be under each way of reading its import's paths. */
  labellings?: { labelBy?: LabelBy; label: string; heldOut: boolean }[];
  /** The whole picture, reduced. */
  plain: Picture;
  /** Whether `framed` is used in place of `plain`. */
  byEyes: boolean;
  /** The eyes that have been marked so far. */
  clicks: Point[];
  framed?: Picture;
}

export interface Draft {
  entries: Entry[];
  /** The ids of the latest import's entries, and what it left out. */
  latest: ReadonlySet<number>;
  skipped: SkippedFile[];
  withBuiltIn: boolean;
  /** Whether someone with a built-in person's name is that person. */
  sameNamesMerge: boolean;
}

export const EMPTY_DRAFT: Draft = {
  entries: [],
  latest: new Set(),
  skipped: [],
  withBuiltIn: true,
  sameNamesMerge: false,
};

export function pictureOf({ byEyes, framed, plain }: Entry): Picture {
  return (byEyes && framed) || plain;
}

export function awaitsEyes({ byEyes, framed }: Entry): boolean {
  return byEyes && !framed;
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

/** Makes each of the latest pictures a person of its own, under its file's name. */
export function namedByFile(draft: Draft): Draft {
  const named = (entry: Entry): Entry => ({
    ...entry,
    label: entry.path.replace(/^.*[/\\]|\.[^./\\]*$/g, ""),
    heldOut: false,
  });
  const entries = draft.entries.map((entry) => (draft.latest.has(entry.id) ? named(entry) : entry));
  return { ...draft, entries };
}

export function people(entries: Entry[]): Map<string, Entry[]> {
  const byLabel = new Map<string, Entry[]>();
  for (const entry of entries) {
    const theirs = byLabel.get(entry.label);
    if (theirs) theirs.push(entry);
    else byLabel.set(entry.label, [entry]);
  }
  return byLabel;
}

export function keepsBuiltIn({ withBuiltIn, entries }: Draft): boolean {
  return withBuiltIn || entries.every(({ heldOut }) => heldOut);
}

/** The labels in the draft's gallery that a built-in person beside them has too. */
export function namesakes(draft: Draft, builtIn: LabelledPicture[]): Set<string> {
  const taken = new Set(keepsBuiltIn(draft) ? builtIn.map(({ label }) => label) : []);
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

export function toOwn(draft: Draft, builtIn: LabelledPicture[]): OwnPictures {
  const apart = draft.sameNamesMerge ? new Set() : namesakes(draft, builtIn);
  const labelled = (entry: Entry): LabelledPicture => ({
    label: apart.has(entry.label) ? `${entry.label} (yours)` : nameOf(entry),
    image: pictureOf(entry),
  });
  return {
    gallery: draft.entries.filter(({ heldOut }) => !heldOut).map(labelled),
    probes: probesOf(draft).map(labelled),
    withBuiltIn: keepsBuiltIn(draft),
  };
}

/** The gallery that the draft would make, the built-in people first. */
export function wholeGallery(draft: Draft, builtIn: LabelledPicture[]): LabelledPicture[] {
  const { gallery, withBuiltIn } = toOwn(draft, builtIn);
  return withBuiltIn ? [...builtIn, ...gallery] : gallery;
}

/** What `photo` is aligned against: a set that came aligned, or else the built-in faces too. */
export function referenceFor(
  photo: Entry,
  draft: Draft,
  builtIn: LabelledPicture[],
): LabelledPicture[] {
  const entries = draft.entries.filter((entry) => entry.id !== photo.id && !awaitsEyes(entry));
  const withBuiltIn = draft.withBuiltIn || entries.every(({ byEyes }) => byEyes);
  return wholeGallery({ ...draft, entries, withBuiltIn }, builtIn);
}
