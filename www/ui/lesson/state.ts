import * as v from "valibot";

export const LESSON_STEPS = 8;

export const lessonSchema = v.strictObject({
  step: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LESSON_STEPS)),
});

export type LessonState = v.InferOutput<typeof lessonSchema>;

/** A step as it is before the student has touched it. */
export function openingLesson(step: number): LessonState {
  return { step };
}
