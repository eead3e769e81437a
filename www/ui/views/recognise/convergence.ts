import { html, svg, type TemplateResult } from "lit";
import type { Progress } from "../../../api/core.js";
import type { Answer } from "../../../worker/protocol.js";
import { endedBadly, fullEnding, isDirect } from "../../core/outcome.js";
import { counted, measured } from "../../core/words.js";
import { dots, line, plot } from "../../widgets/charts/plot.js";
import { fitsLogScale, linearScale, logScale } from "../../widgets/charts/scale.js";
import { course } from "../../widgets/charts/words.js";
import { iconButton, slider } from "../../widgets/controls.js";
import { photo, residual } from "../../widgets/picture.js";
import { pixelMap } from "../../widgets/pixel-map.js";
import type { Replay } from "./replay.js";

interface Series {
  key: Exclude<keyof Progress, "iteration">;
  label: string;
  /** Shown while the figure is. */
  note?: string;
}

const MINIMISING: Series[] = [
  { key: "objective", label: "Objective" },
  { key: "primalResidual", label: "Primal residual" },
  { key: "dualResidual", label: "Dual residual" },
  {
    key: "gap",
    label: "Gap",
    note: "The gap is a proven bound on how far the objective can still fall. It lags the objective.",
  },
];

/** With no one objective, a solver goes round until nothing changes. */
const REWEIGHTING: Series[] = [
  { key: "primalResidual", label: "Change in the residual" },
  {
    key: "dualResidual",
    label: "Change in the weights",
    note: "Each step is a round: fit the face, then weigh its pixels again. Changes are relative.",
  },
];

function figuresIn(trace: Progress[]): Series[] {
  const reports = (key: Series["key"]): boolean => trace.some((step) => step[key] !== undefined);
  return (reports("objective") ? MINIMISING : REWEIGHTING).filter(({ key }) => reports(key));
}

function points(trace: Progress[], { key }: Series): [number, number][] {
  return trace.flatMap((progress): [number, number][] => {
    const value = progress[key];
    return fitsLogScale(value) ? [[progress.iteration, value]] : [];
  });
}

function chart(trace: Progress[], figures: Series[], step: number): TemplateResult {
  const margin = trace.length === 1 ? 0.5 : 0;
  const courses = figures.map((figure) => course(figure.label, points(trace, figure)));
  return plot({
    description: `The solver’s figures over ${counted(trace.length, "step")}, on a log scale. ${courses.join(" ")}`,
    x: linearScale(1 - margin, trace.length + margin, 1),
    y: logScale(figures.flatMap((figure) => points(trace, figure).map(([, value]) => value))),
    xTitle: "step",
    marks: (axes) => [
      svg`<path class="cursor" d="M${axes.x(step)} 0V100" />`,
      figures.map((figure) => [
        line(axes, points(trace, figure), `${figure.key} ahead`),
        line(axes, points(trace.slice(0, step), figure), figure.key),
        dots(axes, points(trace.slice(step - 1, step), figure), figure.key),
      ]),
    ],
  });
}

function key(figures: Series[], progress: Progress | undefined): TemplateResult {
  const entry = ({ key, label }: Series): TemplateResult =>
    html`<li>
      <svg viewBox="0 0 24 4" aria-hidden="true"><path class="line ${key}" d="M0 2h24" /></svg>
      ${label} <b>${measured(progress?.[key] ?? NaN)}</b>
    </li>`;
  return html`<ul class="key">
      ${figures.map(entry)}
    </ul>
    <p class="note">${figures.map(({ note }) => note)}</p>`;
}

function transport(replay: Replay): TemplateResult {
  const { step, last, playing } = replay;
  return html`<div class="transport" role="group" aria-label="Replay">
    ${iconButton("back", "Step back", () => replay.seek(step - 1), step > 1)}
    ${iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", () => (playing ? replay.seek(step) : replay.play()))}
    ${iconButton("forward", "Step forward", () => replay.seek(step + 1), step < last)}
    ${slider({ label: "Replay position", inWords: () => `${step} of ${last}`, min: 1, max: last, step: 1, value: step, set: (value) => replay.seek(value) })}
  </div>`;
}

function pictures(answer: Answer): TemplateResult {
  return html`<div class="pair">
    <figure>
      <figcaption>Reconstruction</figcaption>
      ${photo(answer.reconstruction, "The reconstruction at this step")}
    </figure>
    <figure>
      <figcaption>Residual</figcaption>
      ${residual(answer.residual, "The residual at this step")}
    </figure>
    ${pixelMap(answer.pixelMap, "at this step")}
  </div>`;
}

function oneStep(answer: Answer): TemplateResult {
  return html`<section class="evidence convergence">
    <div>
      <h3>The solver</h3>
      <p class="note">One step gives the answer, so there is nothing to replay</p>
    </div>
    <div>${pictures(answer)}</div>
  </section>`;
}

export function convergence(answer: Answer, trace: Progress[], replay: Replay): TemplateResult {
  if (isDirect(answer)) return oneStep(answer);
  const soFar = `After ${counted(answer.iterations, "step")}, ${!answer.hasEvidence ? "nobody" : answer.label} leads`;
  const figures = figuresIn(trace);
  return html`<section class="evidence convergence">
    <div>
      <h3>The solver, step by step</h3>
      <p class="note">Replay it, and the evidence above follows along</p>
      ${pictures(answer)}
      <p class="progress ${endedBadly(answer) ? "warning" : ""}">
        ${answer.status === "running" ? soFar : fullEnding(answer)}
      </p>
    </div>
    <div>
      ${key(figures, trace[replay.step - 1])} ${chart(trace, figures, replay.step)}
      ${transport(replay)}
    </div>
  </section>`;
}
