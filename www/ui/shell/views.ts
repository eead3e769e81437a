import type { ViewName } from "../core/state/state.js";
import type { View, ViewContext } from "../core/view.js";
import { LessonView } from "../views/lesson/view.js";
import { MeasureView } from "../views/measure/view.js";
import { RecogniseView } from "../views/recognise/view.js";
import { RecoverView } from "../views/recover/view.js";

interface ViewEntry {
  title: string;
  Class: new (context: ViewContext) => View;
}

/** In the order of the tabs. */
export const VIEWS: Record<ViewName, ViewEntry> = {
  recognise: {
    title: "Recognise",
    Class: RecogniseView,
  },
  recover: {
    title: "Recover",
    Class: RecoverView,
  },
  measure: {
    title: "Measure",
    Class: MeasureView,
  },
  lesson: {
    title: "Lesson",
    Class: LessonView,
  },
};
