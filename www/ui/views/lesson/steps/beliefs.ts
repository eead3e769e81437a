import { html, mathml, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { LessonState } from "../../../core/state/lesson.js";
import { figure } from "./figures.js";
import { between, block, indexed, inline, name, op, power, raised } from "./maths.js";
import { degrees, knob, type Step } from "./step.js";

const [FIRST, SECOND] = [indexed("E", "1"), indexed("E", "2")];
const SQUARES = [raised(name("E"), "1", "2"), op("+"), raised(name("E"), "2", "2")];
const CONTOURS = [1, 2, 3, 4, 5];

interface Belief {
  title: string;
  formula: unknown;
  shape: string;
  loss(first: number, second: number): number;
  /** Where the loss has this value. */
  contour(loss: number): SVGTemplateResult;
}

/** Figure 1 of Chen et al., 2015. */
const BELIEFS: Belief[] = [
  {
    title: "Gaussian",
    formula: SQUARES,
    shape: "circles that crowd together",
    loss: (first, second) => first ** 2 + second ** 2,
    contour: (loss) => svg`<circle r=${Math.sqrt(loss)} />`,
  },
  {
    title: "Laplace",
    formula: [between("|", FIRST), op("+"), between("|", SECOND)],
    shape: "evenly spaced diamonds",
    loss: (first, second) => Math.abs(first) + Math.abs(second),
    contour: (loss) => svg`<path d="M${loss} 0 0 ${loss} ${-loss} 0 0 ${-loss}z" />`,
  },
  {
    title: "Dependent Laplace",
    formula: mathml`<msqrt>${SQUARES}</msqrt>`,
    shape: "evenly spaced circles",
    loss: Math.hypot,
    contour: (loss) => svg`<circle r=${loss} />`,
  },
];

function density(belief: Belief, { errorSize, errorAngle }: LessonState): TemplateResult {
  const angle = (errorAngle * Math.PI) / 180;
  const [x, y] = [errorSize * Math.cos(angle), errorSize * Math.sin(angle)];
  const loss = belief.loss(x, y);
  const odds = Number(Math.exp(loss).toPrecision(2)).toLocaleString("en-GB");
  const label = `Contours of equal chance: ${belief.shape}. The two errors are ${x.toFixed(1)} and ${y.toFixed(1)}`;
  return figure(
    belief.title,
    html`<svg class="density" viewBox="-5.2 -5.2 10.4 10.4" role="img" aria-label=${label}>
        <g class="contours">${CONTOURS.map((level) => belief.contour(level))}</g>
        <path class="axes" d="M-5.2 0H5.2M0-5.2V5.2" />
        <text x="5.1" y="0.3" dy="0.8em" text-anchor="end">pixel 1</text>
        <text x="-0.2" y="-5.1" dy="0.9em" text-anchor="end">pixel 2</text>
        <path class="reach" d="M0 0L${x} ${-y}" />
        <circle class="error" cx=${x} cy=${-y} r="0.3" />
      </svg>
      <p class="loss">
        ${inline(belief.formula)} <span>= <b>${loss.toFixed(1)}</b></span>
      </p>
      <p class="note">${odds === "1" ? "As likely as" : `${odds} times rarer than`} no error</p>`,
    "belief",
  );
}

export const beliefs: Step = {
  name: "Beliefs",
  title: "A loss is a belief about errors",
  story: html`<p>
      The cheapest fit is the likeliest one, if you believe that errors fall like this:
    </p>
    ${block([name("chance"), op("∝"), power(name("e"), [op("−"), name("loss")])])}
    <p>
      Here are three beliefs about a picture of just two pixels, after Figure 1 of Chen et al.
      (2015). The centre is likeliest, and each contour adds 1 to the loss.
    </p>`,
  task: "Shrink the error, and grow it again. Then turn it to 45°, so that both pixels share it.",
  question:
    "Which belief is shocked by a large error? Which charges more when two pixels share it?",
  answer: [
    "The Gaussian, which is least squares, is shocked: it will do anything to avoid a large error. Both Laplace beliefs have heavy tails, and shrug.",
    "Plain Laplace, the ℓ1 norm, charges more when the error is shared: it expects pixels to fail alone. The dependent one charges the same, so pixels may fail together. Step 5 extends it to whole pictures, as the nuclear norm.",
  ],
  figures: ({ state }) => BELIEFS.map((belief) => density(belief, state)),
  controls: (lesson) => [
    knob(lesson, "errorSize", "Size of the error", 0.1),
    knob(lesson, "errorAngle", "Direction", 5, degrees),
  ],
};
