import { LessonView } from "./lesson/view.js";
import { MeasureView } from "./measure/view.js";
import { RecogniseView } from "./recognise/view.js";
import { RecoverView } from "./recover/view.js";
import type { ViewName } from "./state.js";
import type { View, ViewContext } from "./view.js";

interface ViewEntry {
  title: string;
  tagline: string;
  create(context: ViewContext): View;
}

/** In the order of the tabs. */
export const VIEWS: Record<ViewName, ViewEntry> = {
  recognise: {
    title: "Recognise",
    tagline: "Cover up a face. Can the computer still tell who it is?",
    create: (context) => new RecogniseView(context),
  },
  recover: {
    title: "Recover",
    tagline: "Damage a picture. Can the computer get it back?",
    create: (context) => new RecoverView(context),
  },
  measure: {
    title: "Measure",
    tagline: "How much damage can each method stand?",
    create: (context) => new MeasureView(context),
  },
  lesson: {
    title: "Lesson",
    tagline: "Why the nuclear norm helps, and when it does not.",
    create: (context) => new LessonView(context),
  },
};
