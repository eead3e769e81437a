import { html, type TemplateResult } from "lit";
import { line, plot } from "../../../widgets/charts/plot.js";
import { linearScale } from "../../../widgets/charts/scale.js";
import { figure, singularBars } from "./figures.js";
import { GAP, SIGMA, block, name, norm, op, raised, sum } from "./maths.js";
import { knob, type Step } from "./step.js";

const LARGEST = 10;
/** Closer together near zero, where the curve is steep. */
const SIZES = Array.from({ length: 61 }, (_, index) => LARGEST * (index / 60) ** 3);

function schattenCurve(exponent: number): TemplateResult {
  const curve = (p: number): [number, number][] => SIZES.map((size) => [size, size ** p]);
  const summary = `A layer ${LARGEST} times as large costs ${(LARGEST ** exponent).toFixed(1)} times as much`;
  return html`${plot({
      description: `Price against singular value, beside the nuclear norm’s straight line. ${summary}`,
      x: linearScale(0, LARGEST),
      y: linearScale(0, LARGEST),
      xTitle: "singular value",
      marks: (axes) => [line(axes, curve(1), "straight"), line(axes, curve(exponent), "bent")],
    })}
    <p class="note">${summary}. The dashed line is the nuclear norm</p>`;
}

export const truncation: Step = {
  name: "Truncate",
  title: "Stop paying for the cover",
  story: html`<p>
      The nuclear norm still charges for the cover’s own layer, so the fit still leans towards it.
      Truncation lets the largest few go free. The Schatten curve gives them a discount instead.
    </p>
    ${block([
      norm("r"),
      op("="),
      sum([name("i"), op(">"), name("r")], SIGMA),
      GAP,
      name("or"),
      GAP,
      sum(name("i"), raised(name("σ"), "i", "p")),
    ])}`,
  task: "Free one layer, then eight. Then lower p, which bends the curve but not this fit.",
  question: "If one free layer is good, are eight better?",
  answer: [
    "No. A block is nearly one layer, and freeing that one wins back more than twenty faces. Free eight and the gain is gone: the differences between people go free too. (Here those are hair, ears and backdrop.)",
    "The Schatten curve needs no count. As p falls, large and small layers cost more alike, and the sum nears the rank. The Recover view uses p = ⅔. Neither loss is convex, so a solver may miss the best fit.",
  ],
  treatment: ({ spared }) => ({
    marks: [{ kind: "block", from: [0.15, 0.25], to: [0.85, 0.85], shade: 0 }],
    methods: [{ method: "tnmr", r: spared }],
  }),
  figures: ({ error, state }) => [
    figure("The error’s singular values", singularBars(error, state.spared), "half"),
    figure("The Schatten price", schattenCurve(state.power), "half"),
  ],
  controls: (lesson) => [
    knob(lesson, "spared", "Free layers, r", 1),
    knob(lesson, "power", "Schatten power, p", 0.05),
  ],
};
