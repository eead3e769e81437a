import type { TemplateResult } from "lit";
import type { LabelledPicture, Mark } from "../../../../api/core.js";
import type { Exercise, SolvedExercise } from "../../../../worker/exercise.js";
import type { FacesName, SolvedExample } from "../../../../worker/protocol.js";
import type { Treatment } from "../../../../worker/treatment.js";
import { probeAt, type Catalogue } from "../../../core/catalogue.js";
import type { Slice } from "../../../core/slice.js";
import { RANGES, type Knob, type LessonState } from "../../../core/state/lesson.js";
import { chip, sliderFor, type Slider } from "../../../widgets/controls.js";

/** What a step draws from. There are no answers until the first are known. */
export interface Scene extends SolvedExample {
  state: LessonState;
  atoms: LabelledPicture[];
  exercise?: SolvedExercise;
}

/** One step of the lesson. Each claim that it makes is tested in tests/page/lesson-claims.test.js. */
export interface Step {
  /** For its button. */
  name: string;
  title: string;
  story: unknown;
  task: string;
  /** What stands under the rates. */
  afterword?: unknown;
  question: string;
  /** A paragraph each. */
  answer: unknown[];
  /** What is done to the face before the student paints on it. A step without it shows no face. */
  treatment?(state: LessonState): Pick<Treatment, "methods"> & Partial<Treatment>;
  /** For a step on recovery, in place of a treatment. */
  exercise?(state: LessonState): Exercise;
  /** A step that chooses its faces counts no rates, since the Studio's are not accuracy. */
  faces?(state: LessonState): FacesName;
  /** What stands beside the face. */
  figures(scene: Scene): unknown;
  controls(lesson: Slice<LessonState>): unknown;
}

/** What is done to the face in all, the student's own marks included. */
export function treatmentOf(step: Step, state: LessonState): Treatment | undefined {
  const own = step.treatment?.(state);
  return (
    own && { shift: 0, stranger: false, ...own, marks: [...(own.marks ?? []), ...state.marks] }
  );
}

export function knob(
  lesson: Slice<LessonState>,
  key: Knob,
  label: string,
  step: number,
  inWords?: Slider["inWords"],
): TemplateResult {
  const [min, max] = RANGES[key];
  return sliderFor(lesson, key, { label, inWords, min, max, step });
}

export function toggle(
  lesson: Slice<LessonState>,
  key: "gathered" | "stranger" | "snapshots" | "star",
  label: string,
): TemplateResult {
  return chip(label, lesson.state[key], () => lesson.update({ [key]: !lesson.state[key] }));
}

export const degrees = (angle: number): string => `${angle}°`.replace("-", "−");

/** The built-in faces' width over their height. */
const SHAPE = 46 / 56;

/** A black bar through the centre, which thins as it turns so that it covers the same share. */
export function bar(share: number, degrees: number): Mark[] {
  if (share === 0) return [];
  const angle = (degrees * Math.PI) / 180;
  const [across, up] = [Math.cos(angle), Math.sin(angle) * SHAPE];
  const size = (share / SHAPE) * Math.max(across, up);
  return [{ kind: "bar", from: [0.5, 0.5], to: [0.5 + across, 0.5 - up], size, shade: 0 }];
}

/** The step's faces, and the one on show. On Snapshots it is the same person as on the Studio. */
export function facesOf(
  step: Step,
  state: LessonState,
  { builtIn, builtInStudio: studio }: Pick<Catalogue, "builtIn" | "builtInStudio">,
): { atoms: LabelledPicture[]; probe: LabelledPicture; faces?: FacesName } {
  const faces = step.faces?.(state);
  if (!faces) return { atoms: builtIn.atoms, probe: probeAt(builtIn, state.probe) };
  const lit = probeAt(studio, state.probe);
  const { label } = lit;
  if (faces === "studio")
    return {
      faces,
      atoms: studio.atoms,
      probe: { label, image: lit.under?.(state.lamp) ?? lit.image },
    };
  const theirs = builtIn.probes.filter((each) => each.label === label);
  return { faces, atoms: builtIn.atoms, probe: theirs[state.probe % theirs.length] ?? lit };
}
