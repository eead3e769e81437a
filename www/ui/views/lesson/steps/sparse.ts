import { html } from "lit";
import { percent } from "../../../core/words.js";
import { mix } from "./figures.js";
import { between, block, indexed, name, norm, op, sum } from "./maths.js";
import { bar, knob, toggle, type Step } from "./step.js";

export const sparse: Step = {
  name: "Sparse",
  title: "Sparse errors, and where ℓ1 gives out",
  story: html`<p>
      Stop squaring. Under the ℓ1 norm a wild pixel pulls on the fit no harder than a mild one, so
      the good pixels can outvote the bad.
    </p>
    ${block([norm("1"), op("="), sum(name("j"), between("|", indexed("E", "j")))])}`,
  task: "Spoil more pixels until ℓ1 fails. Go back to half, and gather them into a bar.",
  question: "The bar spoils no more pixels than the snow. Why is it so much worse for ℓ1?",
  answer: [
    "Snow pulls every way at once, and largely cancels out. With half the pixels spoilt, ℓ1 still names nine faces in ten, far more than least squares. It also beats the nuclear norm, which the next step explains. By 80% ℓ1 too has lost about half.",
    "A black bar’s pixels all pull the same way, and win the vote. Over half the face, it leaves ℓ1 worse off than least squares. Real covers are not snow: their pixels fail together.",
  ],
  treatment: ({ spoilt, gathered }) => ({
    marks: gathered
      ? bar(spoilt, 0)
      : [{ kind: "noise", from: [0, 0], to: [1, 1], share: spoilt, seed: 1 }],
    // Deep snow makes up nearly all of the objective, so the usual tolerance stops short of the face.
    methods: [{ method: "crc" }, { method: "src", tolerance: 0.001 }, { method: "msr" }],
  }),
  figures: ({ answers }) => [mix(answers[0], "Least squares’ mix"), mix(answers[1], "ℓ1’s mix")],
  controls: (lesson) => [
    knob(lesson, "spoilt", "Pixels spoilt", 0.05, percent),
    toggle(lesson, "gathered", "Gather into a black bar"),
  ],
};
