import type { ViewName } from "../core/state/state.js";
import type { View, ViewContext } from "../core/view.js";
import { LessonView } from "../views/lesson/view.js";
import { MeasureView } from "../views/measure/view.js";
import { RecogniseView } from "../views/recognise/view.js";
import { RecoverView } from "../views/recover/view.js";

interface ViewEntry {
  title: string;
  tagline: string;
  Class: new (context: ViewContext) => View;
}

/** In the order of the tabs. */
export const VIEWS: Record<ViewName, ViewEntry> = {
  recognise: {
    title: "Recognise",
    tagline: "Cover up a face. Can the computer still tell who it is?",
    Class: RecogniseView,
  },
  recover: {
    title: "Recover",
    tagline: "Damage a picture. Can the computer get it back?",
    Class: RecoverView,
  },
  measure: {
    title: "Measure",
    tagline: "How much damage can each method stand?",
    Class: MeasureView,
  },
  lesson: {
    title: "Lesson",
    tagline: "Why the nuclear norm helps, and when it does not.",
    Class: LessonView,
  },
};
