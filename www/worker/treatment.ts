/** What the lesson does to a face, and how it marks the answer. `Gallery.measure` does the same to all. */
import { paint, shift } from "../api/core.js";
import type { Classification, ClassifyOptions, Mark, Painting, Picture } from "../api/core.js";

export interface Treatment {
  marks: Mark[];
  /** Pixels to the right, before the marks go on. */
  shift: number;
  /** Whether the gallery is cut to ten people, none of them the face's owner. */
  stranger: boolean;
  methods: ClassifyOptions[];
}

export function treated(face: Picture, treatment: Treatment): Painting {
  return paint(shift(face, treatment.shift), treatment.marks);
}

/** The best guess counts, however unsure. For a stranger, the right answer is "can't tell". */
export function isRight(
  { label, confident }: Pick<Classification, "label" | "confident">,
  truth: string,
  { stranger }: Treatment,
): boolean {
  return stranger ? !confident : label === truth;
}
