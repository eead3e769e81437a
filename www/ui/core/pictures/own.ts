import { resize, type LabelledPicture, type Picture } from "../../../api/core.js";
import type { Catalogue } from "../catalogue.js";
import { OWN_SUBJECT } from "../state/recover.js";
import { openingOn, type LabState } from "../state/state.js";
import { isSame } from "../values.js";

/** What the user has brought. It is replaced, never mutated. */
export interface OwnPictures {
  /** At any size: the lab resizes them to the built-in faces' or, without those, to the first's. */
  gallery: LabelledPicture[];
  /** An empty label means that nobody said who it is. */
  probes: LabelledPicture[];
  /** Whether the built-in people stand beside these. They always do while `gallery` is empty. */
  withBuiltIn: boolean;
  /** What the Photo tool covers with. */
  occluder?: Picture;
  /** What Recover offers as "Your picture". */
  subject?: Picture;
}

/** A larger occluder or subject would slow painting and recovery, and show no more. */
export const LONGEST_SIDE = 256;

export const NO_PICTURES: OwnPictures = { gallery: [], probes: [], withBuiltIn: true };

/** What the lab turns to once it has new pictures. `probe` is an index into the user's own. */
export type Spotlight = { probe: number } | "occluder" | "subject";

export function hasPictures({ gallery, probes, occluder, subject }: OwnPictures): boolean {
  return gallery.length + probes.length > 0 || !!occluder || !!subject;
}

function fitted(pictures: LabelledPicture[], { width, height }: Picture): LabelledPicture[] {
  return pictures.map((each) =>
    each.image.width === width && each.image.height === height
      ? each
      : { label: each.label, image: resize(each.image, width, height) },
  );
}

function reduced(picture: Picture): Picture {
  const zoom = LONGEST_SIDE / Math.max(picture.width, picture.height);
  const side = (length: number): number => Math.max(1, Math.round(length * zoom));
  return zoom < 1 ? resize(picture, side(picture.width), side(picture.height)) : picture;
}

/** The user's probes come last. With none to try, the built-in people serve as strangers. */
export function withOwn(catalogue: Catalogue, own: OwnPictures): Catalogue {
  const { builtIn } = catalogue;
  const joins = own.withBuiltIn || own.gallery.length === 0;
  const atoms = joins ? [...builtIn.atoms, ...own.gallery] : own.gallery;
  const probes = joins || own.probes.length === 0 ? [...builtIn.probes, ...own.probes] : own.probes;
  const [{ image: model }] = atoms as [LabelledPicture];
  return {
    ...catalogue,
    atoms: own.gallery.length > 0 ? fitted(atoms, model) : builtIn.atoms,
    probes: fitted(probes, model),
    occluder: own.occluder && reduced(own.occluder),
    subject: own.subject && reduced(own.subject),
  };
}

/** The changes that turn the lab to a new picture. */
export function turnTo(
  spotlight: Spotlight,
  { recover, marks, faces }: LabState,
  firstOwnProbe: number,
): Partial<LabState> {
  if (spotlight === "subject") {
    const picture = { ...recover.picture, source: OWN_SUBJECT };
    return { view: "recover", recover: { ...recover, scene: "picture", picture } };
  }
  if (spotlight !== "occluder") {
    // The opening cover was made for another face. What the user painted stays.
    const kept = isSame(marks, openingOn(faces).marks) ? [] : marks;
    return { view: "recognise", probe: firstOwnProbe + spotlight.probe, marks: kept };
  }
  const pasted = marks.some(({ kind }) => kind === "photo");
  return {
    view: "recognise",
    tool: "photo",
    marks: pasted ? marks : [...marks, { kind: "photo", from: [0.1, 0.1], to: [0.6, 0.5] }],
  };
}
