import type { LabelledPicture, Picture } from "../api/core.js";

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

/** What the lab turns to once it has new pictures. */
export type Spotlight = { probe: number } | "occluder" | "subject";

/** The lab, as the place where the user's pictures are put. */
export interface Shelf {
  readonly own: OwnPictures;
  /** The gallery in use, built-in people included, at the working size. */
  readonly atoms: LabelledPicture[];
  /** Keeps the marks. A spotlight's `probe` is an index into `own.probes`. */
  use(own: OwnPictures, spotlight?: Spotlight): void;
}
