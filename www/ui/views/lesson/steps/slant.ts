import { html } from "lit";
import { figure, leftOver, singularBars } from "./figures.js";
import { bar, degrees, knob, type Step } from "./step.js";

export const slant: Step = {
  name: "Slant",
  title: "Low rank is not “in one piece”",
  story: html`<p>
    Under a level bar the nuclear norm beats ℓ1. It is tempting to say that it likes errors in one
    solid piece. Test that: this bar stays in one piece, and covers about a quarter of the face at
    every angle.
  </p>`,
  task: "Turn the bar to 45°, and then upright. Watch the singular values, and the two rates.",
  question: "Same bar, same area. Why does the winner change?",
  answer: [
    "A level or upright bar repeats one row, so one layer towers over the rest, and the nuclear norm wins: by far when level, narrowly when upright. In a slanted bar every row is different. It takes many layers and costs dearly, so the fit bends to be rid of it, and ℓ1 wins.",
    "The nuclear norm helps when the cover lines up with the rows and columns. When it does not, the belief is wrong, and it hurts.",
  ],
  treatment: ({ barAngle }) => ({
    marks: bar(0.25, barAngle),
    methods: [{ method: "src" }, { method: "msr" }],
  }),
  figures: ({ error }) => [
    leftOver(error?.picture, "The nuclear norm’s error"),
    figure("Its singular values", singularBars(error), "wide"),
  ],
  controls: (lesson) => knob(lesson, "barAngle", "Angle of the bar", 5, degrees),
};
