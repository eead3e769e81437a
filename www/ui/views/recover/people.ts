/** Whose photos the face scenes show. */
import type { Lamp, Picture } from "../../../api/core.js";
import type { FacesName } from "../../../worker/protocol.js";
import type { Catalogue, Faces, Probe } from "../../core/catalogue.js";
import type { Entry } from "../../core/pictures/draft.js";
import { fitted } from "../../core/pictures/own.js";
import { groupedBy, memo } from "../../core/values.js";

/** As many as fill a sheet. */
export const NINE = 9;

/** Twice round the face, and in towards the camera and out again. */
const LAMPS = Array.from({ length: 48 }, (_, at): Lamp => {
  const turn = (at * Math.PI) / 12;
  const reach = 0.7 + 0.3 * Math.cos(turn / 2);
  return [reach * 85 * Math.cos(turn), reach * 65 * Math.sin(turn)];
});

export interface Person {
  label: string;
  kind: "snapshots" | "studio" | "own";
  photos(): Picture[];
}

/** Where the user's pictures stand beside built-in ones, they come last. */
function ownAmong(faces: Faces, builtIn: Faces): Faces {
  const isJoined = faces.atoms[0] === builtIn.atoms[0];
  const own = (kind: keyof Faces): Probe[] =>
    faces[kind].slice(isJoined ? builtIn[kind].length : 0);
  return { atoms: own("atoms"), probes: own("probes") };
}

function photographed({ atoms, probes }: Faces, kind: Person["kind"]): Person[] {
  const known = new Set(atoms.map(({ label }) => label));
  const heldOut = probes.filter(({ label, isInGallery }) => !isInGallery && known.has(label));
  return [...groupedBy([...atoms, ...heldOut], ({ label }) => label)].map(([label, theirs]) => ({
    label,
    kind,
    photos: () => theirs.map(({ image }) => image),
  }));
}

function relit({ probes }: Faces): Person[] {
  return [...groupedBy(probes, ({ label }) => label)].map(([label, [probe]]) => ({
    label,
    kind: "studio",
    photos: memo(() => LAMPS.map((lamp) => probe.under?.(lamp) ?? probe.image)),
  }));
}

/** Links count people by their place here, so those who cannot fill a sheet come last. */
export function peopleOf(catalogue: Catalogue, faces: FacesName): Person[] {
  const { builtIn, studio, builtInStudio } = catalogue;
  const standsAlone =
    catalogue.atoms[0] !== builtIn.atoms[0] || studio.atoms[0] !== builtInStudio.atoms[0];
  const ofStudio = ownAmong(studio, builtInStudio);
  const sized = (pictures: Probe[]): Probe[] =>
    faces === "snapshots" && !standsAlone ? fitted(pictures, builtIn.atoms[0].image) : pictures;
  const own = [
    ...photographed(ownAmong(catalogue, builtIn), "own"),
    ...photographed({ atoms: sized(ofStudio.atoms), probes: sized(ofStudio.probes) }, "own"),
  ].toSorted((a, b) => Number(a.photos().length < NINE) - Number(b.photos().length < NINE));
  if (standsAlone) return own;
  return [
    ...(faces === "studio" ? relit(builtInStudio) : photographed(builtIn, "snapshots")),
    ...own,
  ];
}

/** Crops of one size are in line as they came, and framing each by its eyes would only jolt them. */
export function asTheyCame({ label }: Person, entries: Entry[]): Picture[] | undefined {
  const theirs = entries.filter((entry) => entry.label === label);
  const isInLine = ({ isCropped, sourceSize }: Entry): boolean =>
    isCropped && sourceSize === theirs[0].sourceSize;
  return theirs.length > 0 && theirs.every(isInLine) ? theirs.map(({ plain }) => plain) : undefined;
}

export function builtInPeople({ builtIn }: Catalogue): Person[] {
  return photographed(builtIn, "snapshots");
}
