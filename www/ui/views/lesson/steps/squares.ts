import { html } from "lit";
import { percent } from "../../../core/words.js";
import { leftOver, mix } from "./figures.js";
import { between, block, name, op, raised, sum } from "./maths.js";
import { knob, type Step } from "./step.js";

export const squares: Step = {
  name: "Scarf",
  title: "A scarf drags least squares off",
  story: html`<p>
      Which mix of known photos fits a face best? A <i>loss</i> decides, by putting a price on the
      error. The oldest is least squares: square each pixel’s error, and add up.
    </p>
    ${block([raised(between("‖", name("E")), "2", "2"), op("="), sum(name("j"), raised(name("E"), "j", "2"))])}`,
  task: "Pull the scarf down, then up again. Watch the mix.",
  question: "Nobody in the gallery wears a scarf. So why does the mix grow one?",
  answer: [
    "A pixel that is ten times as wrong costs a hundred times as much. The scarf’s pixels shout down the rest, and the fit bends the whole mix to please them.",
    "Any one face may keep its name or lose it, so read the count: from 40% up, the scarf loses more than twenty of the faces.",
  ],
  treatment: ({ scarf }) => ({
    marks: scarf > 0 ? [{ kind: "scarf", at: [0.5, 1 - scarf] }] : [],
    methods: [{ method: "crc" }],
  }),
  figures: ({ answers: [answer] }) => [mix(answer), leftOver(answer?.residual)],
  controls: (lesson) => knob(lesson, "scarf", "Height of the scarf", 0.02, percent),
};
