import { html } from "lit";
import { between, block, name, op, raised } from "./maths.js";
import { given, recovered } from "./split.js";
import { knob, type Step } from "./step.js";

const times = (outlier: number): string => `${outlier} × white`;

export const outlier: Step = {
  name: "Outlier",
  title: "One outlier breaks PCA",
  story: html`<p>
      Now there is no gallery, only one matrix, D. This cloth is a single layer, so most of its
      1,024 pixels repeat what the others say.
    </p>
    <p>
      PCA finds the nearest matrix of low rank, L, by least squares. Here it is even told the rank,
      and robust PCA is not.
    </p>
    ${block([raised(between("‖", [name("D"), op("−"), name("L")]), "2", "2"), op(","), name("rank\u00a0L"), op("="), name("1")])}`,
  task: "Make one pixel brighter, and brighter still. The screen cannot show more than white.",
  question: "How many bad pixels does it take to lose the whole picture?",
  answer: [
    "One. A lone pixel is a layer too, and PCA keeps whichever layer is larger. At 20 times white and beyond, it keeps the pixel and drops the cloth.",
    "Robust PCA is exact at every brightness. It pays for an error by its size and not its square, so it can afford to leave the pixel out. The next step shows how.",
  ],
  exercise: ({ outlier }) => ({
    title: "Tartan",
    side: 32,
    rank: 1,
    spike: 255 * outlier,
    methods: [{ method: "pca", rank: 1 }, { method: "rpca" }],
  }),
  figures: ({ exercise, state }) => [
    given(exercise, `One pixel has gained ${times(state.outlier)}`),
    recovered(exercise, "PCA’s L"),
    recovered(exercise, "Robust PCA’s L", 1),
  ],
  controls: (lesson) => knob(lesson, "outlier", "The outlier", 1, times),
};
