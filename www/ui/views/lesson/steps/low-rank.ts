import { html, type TemplateResult } from "lit";
import type { Norms } from "../../../../api/core.js";
import type { LessonState } from "../../../core/state/lesson.js";
import { percent } from "../../../core/words.js";
import { chip } from "../../../widgets/controls.js";
import { figure, leftOver, singularBars } from "./figures.js";
import { SIGMA, block, inline, name, norm, op, sum } from "./maths.js";
import { bar, type Step } from "./step.js";

const SHUFFLES: [LessonState["shuffle"], string][] = [
  ["pixels", "Shuffle pixels"],
  ["rows", "Shuffle rows"],
  ["none", "Put back"],
];
const NORMS: [keyof Norms, string][] = [
  ["l1", "ℓ1"],
  ["l2", "ℓ2, least squares"],
  ["nuclear", "Nuclear"],
];

function normList(isShuffled: boolean, before?: Norms, after?: Norms): TemplateResult {
  const entry = ([key, label]: [keyof Norms, string]): TemplateResult => {
    const growth = before?.[key] && after ? percent(after[key] / before[key] - 1) : "0%";
    const isSame = growth === "0%";
    const change = isSame ? "same" : `+${growth}`.replace("+-", "−");
    return html`<li class=${isSame ? "" : "moved"}>
      <span>${label}</span> <b>${Math.round(after?.[key] ?? 0).toLocaleString("en-GB")}</b>
      <span>${isShuffled ? change : ""}</span>
    </li>`;
  };
  return html`<ul
    class="norms"
    aria-label="The error’s norms"
    aria-live="polite"
    aria-atomic="true"
  >
    ${NORMS.map(entry)}
  </ul>`;
}

export const lowRank: Step = {
  name: "Low rank",
  title: "The nuclear norm sees rank",
  story: html`<p>
      Read the error as a matrix. The simplest kind, a <i>layer</i>, has one pattern in every row,
      only stronger or weaker. A level bar is one layer.
    </p>
    <p>
      Any error is a sum of layers. The fewest that it takes is its <i>rank</i>, and their sizes are
      its <i>singular values</i>, ${inline(SIGMA)}. The nuclear norm adds those up.
    </p>
    ${block([norm("∗"), op("="), sum(name("i"), SIGMA)])}`,
  task: "Shuffle the error’s pixels. Then shuffle whole rows. Watch the three norms.",
  afterword: "These rates are for the bar as it lies on the face. A shuffle moves only the error.",
  question: "Which norm notices a shuffle, and which shuffle does it notice?",
  answer: [
    "ℓ1 and ℓ2 never move: they see only a bag of pixels. The nuclear norm jumps when pixels are shuffled, as one strong layer breaks into dozens. Shuffle rows, and it stays put too.",
    "So an error with few layers, of low rank, is cheap. The fit can leave the bar in the error and get on with the face, and it names far more faces than ℓ1 does.",
  ],
  treatment: () => ({ marks: bar(0.25, 0), methods: [{ method: "src" }, { method: "msr" }] }),
  figures: ({ error, state }) => [
    leftOver(error?.picture),
    figure(
      "Its singular values",
      [singularBars(error), normList(state.shuffle !== "none", error?.before, error?.after)],
      "wide",
    ),
  ],
  controls: (lesson) =>
    SHUFFLES.map(([pieces, label]) =>
      chip(label, lesson.state.shuffle === pieces, () =>
        lesson.update({ shuffle: pieces, seed: (lesson.state.seed + 1) % 2 ** 32 }),
      ),
    ),
};
