import * as v from "valibot";
import type { Mark } from "../../../api/core.js";
import { isSame } from "../values.js";
import { lampSchema } from "./lamp.js";
import { between, whole } from "./ranges.js";

const LESSON_STEPS = 13;

/** The least and most of each slider. */
export const RANGES = {
  /** Step 1: MSR's λ. */
  lambda: [0.01, 1],
  /** Step 2: how far up the picture the scarf reaches. */
  scarf: [0, 0.6],
  /** Step 3: the length of two pixels' errors, and their direction in degrees. */
  errorSize: [0, 3.5],
  errorAngle: [0, 90],
  /** Step 4: the share of pixels that are spoilt. */
  spoilt: [0, 0.9],
  /** Step 6: the bar's slope in degrees. */
  barAngle: [0, 90],
  /** Step 7: TNMR's r, and the Schatten power. */
  spared: [0, 10],
  power: [0.1, 1],
  /** Step 8: in pixels, to the right. */
  shift: [0, 8],
  /** Step 10: what one pixel gains, in multiples of white. */
  outlier: [0, 40],
  /** Step 11: λ, as octaves above the usual one. */
  price: [-4, 4],
  /** Step 12: the rows that hold the snow, as octaves above the fewest. */
  spread: [0, 4],
  /** Step 13: the share of pixels that are spoilt. */
  snow: [0, 0.8],
} as const;

export type Knob = keyof typeof RANGES;

/** The lesson has no photo to cover with. The painter checks the other fields: see `checkAgainst`. */
const markSchema = v.object({ kind: v.pipe(v.string(), v.notValue("photo")) });

export const lessonSchema = v.strictObject({
  step: whole(1, LESSON_STEPS),
  revealed: v.boolean(),
  /** An index into the built-in probes. */
  probe: whole(0),
  /** The student's own, over those that the step's sliders make. */
  marks: v.array(v.custom<Mark>((mark) => v.is(markSchema, mark), "a mark, and no photo")),
  lambda: between(...RANGES.lambda),
  scarf: between(...RANGES.scarf),
  errorSize: between(...RANGES.errorSize),
  errorAngle: between(...RANGES.errorAngle),
  spoilt: between(...RANGES.spoilt),
  /** Step 4: whether the spoilt pixels form a bar. */
  gathered: v.boolean(),
  /** Step 5. */
  shuffle: v.picklist(["none", "pixels", "rows"]),
  seed: whole(0, 2 ** 32 - 1),
  barAngle: between(...RANGES.barAngle),
  spared: whole(...RANGES.spared),
  power: between(...RANGES.power),
  shift: whole(...RANGES.shift),
  /** Step 8: whether the face's owner is left out of a gallery of ten. */
  stranger: v.boolean(),
  /** Step 9. */
  lamp: lampSchema,
  snapshots: v.boolean(),
  outlier: between(...RANGES.outlier),
  price: between(...RANGES.price),
  spread: whole(...RANGES.spread),
  /** Step 12: whether the true picture has a small bright spot. */
  star: v.boolean(),
  snow: between(...RANGES.snow),
});

export type LessonState = v.InferOutput<typeof lessonSchema>;

/** For each step, a face that shows its point by a clear margin. */
const OPENING_PROBES = [60, 86, 0, 80, 95, 95, 78, 103, 100];

/** A step as it is before the student has touched it. */
export function openingLesson(step: number): LessonState {
  return {
    step,
    revealed: false,
    probe: OPENING_PROBES[step - 1] ?? 0,
    marks: [],
    lambda: 0.05,
    scarf: 0.4,
    errorSize: 3,
    errorAngle: 0,
    spoilt: 0.5,
    gathered: false,
    shuffle: "none",
    seed: 0,
    barAngle: 0,
    spared: 0,
    power: 1,
    shift: 0,
    stranger: false,
    lamp: [-45, 20],
    snapshots: false,
    outlier: 1,
    price: 0,
    spread: 4,
    star: false,
    snow: 0.1,
  };
}

export interface LessonProgress {
  /** The step on show. */
  lesson: LessonState;
  /** The other steps that the student has touched, as they left them. */
  otherSteps: LessonState[];
}

/** Goes to a step, and keeps the work on the one that is left. */
export function atStep({ lesson, otherSteps }: LessonProgress, step: number): LessonProgress {
  const all = [lesson, ...otherSteps.filter((other) => other.step !== lesson.step)];
  return {
    lesson: all.find((each) => each.step === step) ?? openingLesson(step),
    otherSteps: all.filter((each) => each.step !== step && !isSame(each, openingLesson(each.step))),
  };
}
