import { html } from "lit";
import { percent } from "../../../core/words.js";
import { block, name, norm, op, raised, sum } from "./maths.js";
import { given, recovered, snow } from "./split.js";
import { knob, type Step } from "./step.js";

export const counting: Step = {
  name: "Schatten",
  title: "Count the errors, spare the layers",
  story: html`<p>
      What we want is few layers and few errors. Robust PCA charges for their sizes instead, which
      keeps the problem convex, but shrinks the true layers and lets large errors pull.
    </p>
    <p>Schatten recovery uses the bent curve of step 7 for L, and simply counts the pixels of S.</p>
    ${block([sum(name("i"), raised(name("σ"), "i", "⅔")), op("+"), name("λ"), norm("0", "S")])}`,
  task: "Raise the snow until robust PCA loses the picture. Go on until Schatten recovery does.",
  question: "What does giving up convexity gain, and what does it cost?",
  answer: [
    "Room. Up to 10% snow both are exact. From 15% to 35%, only Schatten recovery is: a large error costs it no more than a small one, and its layers are hardly shrunk.",
    "It has a limit too, and from 50% both fail. It also comes with no proof that it finds the best split. The phase diagram in Measure maps both limits.",
  ],
  exercise: (state) => ({
    title: "Tartan",
    side: 96,
    rank: 5,
    marks: snow(state.snow),
    methods: [{ method: "rpca" }, { method: "schatten" }],
  }),
  figures: ({ exercise, state }) => [
    given(exercise, `Five layers, under ${percent(state.snow)} snow`),
    recovered(exercise, "Robust PCA’s L"),
    recovered(exercise, "Schatten’s L", 1),
  ],
  controls: (lesson) => knob(lesson, "snow", "Snow", 0.05, percent),
};
