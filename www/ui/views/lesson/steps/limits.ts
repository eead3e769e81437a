import { html } from "lit";
import { photo } from "../../../widgets/picture.js";
import { figure, mix } from "./figures.js";
import { knob, toggle, type Step } from "./step.js";

export const limits: Step = {
  name: "Limits",
  title: "What this cannot tell you",
  story: html`<p>
    Mixing photos takes two things for granted: that the face lines up with them, pixel for pixel,
    and that its owner is among them.
  </p>`,
  task: "Slide the face six pixels. Slide it back, and make it a stranger to a gallery of ten.",
  afterword: html`<b>To sum up:</b> a loss wins when its belief fits the error. Least squares will
    do for bare faces. ℓ1 suits snow or a slanted bar, and the nuclear norm a level one. Truncation
    helps with a block.`,
  question: "Nine bare faces in ten are named. Would you let this unlock a door?",
  answer: [
    "No. A slip of six pixels loses about half the faces, with nothing covered. And a stranger always has a closest match. Nearly all are turned away, but the face that this step opens with gets a confident wrong name.",
    "These are 40 people, mostly light-skinned men, photographed in one laboratory in 1992–94. They can show how a loss works. They say nothing of today’s face recognition, which learns from millions of photos, nor of whom it fails. To judge fairness, measure each group’s errors on the people who will face the system.",
  ],
  treatment: ({ shift, stranger }) => ({ shift, stranger, methods: [{ method: "msr" }] }),
  figures: ({ answers: [answer], atoms }) => {
    const closest = atoms.find(({ label }) => answer?.hasEvidence && label === answer.label);
    const label = `A photo of ${closest?.label ?? "nobody yet"}`;
    return [mix(answer), figure("The closest person", photo(closest?.image, label))];
  },
  controls: (lesson) => [
    knob(lesson, "shift", "Slide the face", 1, (pixels) => `${pixels} px`),
    toggle(lesson, "stranger", "Make it a stranger"),
  ],
};
