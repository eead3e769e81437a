import { resize, type LabelledPicture, type Picture } from "../../../api/core.js";
import type { FacesName } from "../../../worker/protocol.js";
import type { Catalogue, Faces, Probe } from "../catalogue.js";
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
  /** The gallery that they join or, without the built-in people, whose place they take. */
  faces: FacesName;
  /** What the Photo tool covers with. */
  occluder?: Picture;
  /** What Recover offers as "Your picture". */
  subject?: Picture;
}

/** A larger occluder or subject would slow painting and recovery, and show no more. */
export const LONGEST_SIDE = 256;

const BUILT_IN_PEOPLE = 40;

export const NO_PICTURES: OwnPictures = {
  gallery: [],
  probes: [],
  withBuiltIn: true,
  faces: "studio",
};

/** What the lab turns to once it has new pictures. `probe` is an index into `ownProbes`. */
export type Spotlight = { probe: number } | "occluder" | "subject";

export function hasPictures({ gallery, probes, occluder, subject }: OwnPictures): boolean {
  return gallery.length + probes.length > 0 || !!occluder || !!subject;
}

export function fitted(pictures: Probe[], { width, height }: Picture): Probe[] {
  return pictures.map((each) =>
    each.image.width === width && each.image.height === height
      ? each
      : { ...each, image: resize(each.image, width, height) },
  );
}

function reduced(picture: Picture): Picture {
  const zoom = LONGEST_SIDE / Math.max(picture.width, picture.height);
  const side = (length: number): number => Math.max(1, Math.round(length * zoom));
  return zoom < 1 ? resize(picture, side(picture.width), side(picture.height)) : picture;
}

/** The held-out pictures, and then one from the gallery for each person who has none. */
export function ownProbes({ gallery, probes }: OwnPictures): Probe[] {
  const shown = new Set(probes.map(({ label }) => label));
  const lone = gallery.filter(({ label }) => !shown.has(label) && shown.add(label));
  return [...probes, ...lone.map((picture) => ({ ...picture, isInGallery: true }))];
}

/** The user's pictures come last. */
function joined(builtIn: Faces, own: OwnPictures): Faces {
  const { atoms, probes } = own.withBuiltIn ? builtIn : { atoms: [], probes: [] };
  const { image: model } = atoms[0] ?? own.gallery[0];
  return {
    atoms: own.gallery.length > 0 ? [...atoms, ...fitted(own.gallery, model)] : atoms,
    probes: [...probes, ...fitted(ownProbes(own), model)],
  };
}

export function withOwn(catalogue: Catalogue, own: OwnPictures): Catalogue {
  const { builtIn, builtInStudio } = catalogue;
  return {
    ...catalogue,
    ...(own.faces === "snapshots" ? joined(builtIn, own) : builtIn),
    studio: own.faces === "studio" ? joined(builtInStudio, own) : builtInStudio,
    occluder: own.occluder && reduced(own.occluder),
    subject: own.subject && reduced(own.subject),
  };
}

/** The changes that turn the lab to a new picture. */
export function turnTo(
  spotlight: Spotlight,
  { view, recover, marks, faces, tool }: LabState,
  firstOwnProbe: number,
): Partial<LabState> {
  if (spotlight === "subject") {
    const picture = { ...recover.picture, source: OWN_SUBJECT, isCut: false };
    return { view: "recover", recover: { ...recover, scene: "picture", picture } };
  }
  if (spotlight !== "occluder") {
    // The opening cover was made for another face. What the user painted stays.
    const kept = isSame(marks, openingOn(faces).marks) ? [] : marks;
    const probe = firstOwnProbe + spotlight.probe;
    // In Recover, the user's people follow the built-in ones, if those are there.
    const person = firstOwnProbe > 0 ? BUILT_IN_PEOPLE : 0;
    const showsPeople = view === "recover" && recover.scene === "faces";
    // The lamp cannot move on a real photo.
    return {
      ...(showsPeople
        ? { recover: { ...recover, faces: { person, all: true } } }
        : { view: "recognise" }),
      probe,
      marks: kept,
      lamp: null,
      tool: tool === "lamp" ? "brush" : tool,
    };
  }
  const pasted = marks.some(({ kind }) => kind === "photo");
  return {
    view: "recognise",
    tool: "photo",
    marks: pasted ? marks : [...marks, { kind: "photo", from: [0.1, 0.1], to: [0.6, 0.5] }],
  };
}
