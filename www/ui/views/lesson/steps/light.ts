import { html, type TemplateResult } from "lit";
import type { Lamp } from "../../../../api/core.js";
import type { Slice } from "../../../core/slice.js";
import { LAMP_REACH } from "../../../core/state/lamp.js";
import type { LessonState } from "../../../core/state/lesson.js";
import { heaviestPhotos } from "../../../widgets/coefficients.js";
import { slider, type Slider } from "../../../widgets/controls.js";
import { figure, leftOver, mix } from "./figures.js";
import { degrees, toggle, type Step } from "./step.js";

/** As many as each person has. */
const PHOTOS = 7;

function lampSlider(lesson: Slice<LessonState>, axis: 0 | 1, label: string): TemplateResult {
  const { lamp, snapshots } = lesson.state;
  const set: Slider["set"] = (angle, pace) =>
    lesson.update({ lamp: lamp.with(axis, angle) as Lamp }, pace);
  const max = LAMP_REACH[axis];
  return slider({
    label,
    inWords: degrees,
    min: -max,
    max,
    value: lamp[axis],
    disabled: snapshots,
    set,
  });
}

export const light: Step = {
  name: "Light",
  title: "Light is a subspace",
  story: html`<p>
      Why should a mix of photos ever match a new one? Because light adds. A face under two lamps is
      the sum of the face under each, so a few photos of a still head can mimic almost any lamp.
    </p>
    <p>
      All their mixes make a <i>subspace</i>. The Studio simulates that case: one photo of each
      person, lit by seven lamps.
    </p>`,
  task: "Drag the lamp round the face, and watch the weights. Then switch to Snapshots.",
  question: "Seven photos explain this face under almost any lamp. Why do seven snapshots fail?",
  answer: [
    "For the face that this step opens with, the mix is off by under 15 grey levels, wherever the lamp goes. Sharp shadows escape it, and so do edges, as the head is never quite still.",
    "A turn of the head moves pixels, and no sum of photos can do that. That face’s error among snapshots is larger than under any lamp. Over all the faces, it is over twice as large as under the opening lamp. The papers assume the Studio’s case: one pose, under changing light.",
  ],
  faces: ({ snapshots }) => (snapshots ? "snapshots" : "studio"),
  treatment: () => ({ methods: [{ method: "lrc" }] }),
  figures: ({ answers: [answer], error, atoms }) => {
    const typical = error && error.after.l2 / Math.sqrt(error.picture.data.length);
    return [
      mix(answer),
      leftOver(
        error?.picture,
        `The error${typical === undefined ? "" : `: ${typical.toFixed(1)} grey levels`}`,
      ),
      figure(
        "The photos in the mix",
        answer && heaviestPhotos(answer, atoms, PHOTOS, "in order"),
        "strip",
      ),
    ];
  },
  controls: (lesson) => [
    lampSlider(lesson, 0, "Lamp, across"),
    lampSlider(lesson, 1, "Lamp, up"),
    toggle(lesson, "snapshots", "Switch to Snapshots"),
  ],
};
