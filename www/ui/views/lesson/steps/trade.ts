import { html } from "lit";
import { GAP, block, name } from "./maths.js";
import { ROBUST_PCA, SPLIT, given, recovered, removed, snow } from "./split.js";
import { knob, type Step } from "./step.js";

const SIDE = 96;

export const trade: Step = {
  name: "L + S",
  title: "Low rank plus sparse",
  story: html`<p>
      Robust PCA writes D as a picture of few layers, L, plus damage on few pixels, S. Each part
      pays by the norm that suits it: the nuclear norm of step 5, and the ℓ1 norm of step 4.
    </p>
    ${block([ROBUST_PCA, GAP, name("with"), GAP, SPLIT])}
    <p>λ is the rate of exchange. Its usual value is one over the root of the longer side.</p>`,
  task: "Move λ from one end to the other. Watch where the picture goes, and where the snow goes.",
  question: "Is there a best λ, and how finely must you tune it?",
  answer: [
    "At the low end damage is so cheap that L is empty, and the whole picture counts as damage. At the high end it is so dear that S is empty, and L keeps the snow.",
    "Between them lies a range, not a point. From the usual λ to twice that, the picture comes back exactly, though nobody said which pixels were snow.",
  ],
  exercise: ({ price }) => ({
    title: "Tartan",
    side: SIDE,
    rank: 3,
    marks: snow(0.08),
    methods: [{ method: "rpca", lambda: 2 ** price / Math.sqrt(SIDE) }],
  }),
  figures: ({ exercise }) => [
    given(exercise, "Three layers, under 8% snow"),
    recovered(exercise, "Low rank, L"),
    removed(exercise),
  ],
  controls: (lesson) =>
    knob(lesson, "price", "λ", 0.5, (price) => `${Number((2 ** price).toPrecision(2))} × usual`),
};
