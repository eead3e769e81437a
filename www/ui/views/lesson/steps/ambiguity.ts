import { html } from "lit";
import type { Mark } from "../../../../api/core.js";
import { photo } from "../../../widgets/picture.js";
import { figure } from "./figures.js";
import { given, recovered, snow } from "./split.js";
import { knob, toggle, type Step } from "./step.js";

const SIDE = 96;
/** The snow would fill this many rows. */
const LEAST_ROWS = 4;
const TOP = 30;
const STAR: Mark = {
  kind: "block",
  from: [20 / SIDE, 8 / SIDE],
  to: [22 / SIDE, 10 / SIDE],
  shade: 255,
};

const rowsAt = (spread: number): number => LEAST_ROWS * 2 ** spread;

export const ambiguity: Step = {
  name: "Mix-ups",
  title: "When the two cannot be told apart",
  story: html`<p>
      The split works because its two parts look unlike: L’s layers are spread over the whole
      picture, and S’s pixels are scattered.
    </p>
    <p>
      But a few whole rows are both sparse and of low rank. So is a small bright spot. Nothing in D
      says which part such a thing belongs to.
    </p>`,
  task: "Gather the same amount of snow into fewer rows. Then spread it out, and add a star to the true picture.",
  question: "The damage never grows. Why does the recovery fail?",
  answer: [
    "Over 16 rows or more, each row keeps enough true pixels to be rebuilt exactly. In 4 rows, none are left: any other rows would fit the rest as well, so no method could know.",
    "The star fails the other way round. It is part of the picture, but no other row or column repeats it, so it is removed with the snow. The theory asks for both: scattered errors, and layers that are spread out, or “incoherent”.",
  ],
  exercise: ({ spread, star }) => ({
    title: "Tartan",
    side: SIDE,
    rank: 3,
    details: star ? [STAR] : [],
    marks: snow(LEAST_ROWS / rowsAt(spread), TOP / SIDE, (TOP + rowsAt(spread)) / SIDE),
    methods: [{ method: "rpca" }],
  }),
  figures: ({ exercise }) => [
    figure("The true picture", photo(exercise?.original, "The true picture"), "coarse"),
    given(exercise, "About 4% of the pixels are snow"),
    recovered(exercise, "Robust PCA’s L"),
  ],
  controls: (lesson) => [
    knob(lesson, "spread", "The snow lies in", 1, (spread) => `${rowsAt(spread)} rows`),
    toggle(lesson, "star", "Add a star"),
  ],
};
