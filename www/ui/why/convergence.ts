import { html, nothing, svg, type TemplateResult } from "lit";
import type { Progress } from "../../api/core.js";
import { line, plot } from "../charts/plot.js";
import { fitsLogScale, linearScale, logScale } from "../charts/scale.js";
import { iconButton, slider } from "../controls.js";
import { measured, steps } from "../format.js";
import { photo, residual } from "../picture/picture.js";
import { endedBadly, fullEnding, isVoid } from "../recognise/outcome.js";
import type { Snapshot } from "./inspection.js";
import type { Player } from "./player.js";

const SERIES = [
  { key: "objective", label: "Objective" },
  { key: "primalResidual", label: "Primal residual" },
  { key: "dualResidual", label: "Dual residual" },
  { key: "gap", label: "Gap" },
] as const;

type Series = (typeof SERIES)[number];

function points(trace: Progress[], { key }: Series): [number, number][] {
  return trace.flatMap((progress): [number, number][] => {
    const value = progress[key];
    return fitsLogScale(value) ? [[progress.iteration, value]] : [];
  });
}

function chart(trace: Progress[], step: number): TemplateResult {
  return plot({
    description: `The solver’s figures over ${steps(trace.length)}, on a log scale`,
    x: linearScale(1, trace.length, 1),
    y: logScale(SERIES.flatMap((series) => points(trace, series).map(([, value]) => value))),
    xTitle: "step",
    marks: (axes) => [
      SERIES.map((series) => line(axes, points(trace, series), `${series.key} ahead`)),
      SERIES.map((series) => line(axes, points(trace.slice(0, step), series), series.key)),
      svg`<path class="cursor" d="M${axes.x(step)} 0V100" />`,
    ],
  });
}

function key(progress: Progress | undefined): TemplateResult {
  const entry = ({ key, label }: Series): TemplateResult | typeof nothing => {
    const value = progress?.[key];
    if (value === undefined) return nothing;
    return html`<li>
      <svg viewBox="0 0 24 4" aria-hidden="true"><path class="line ${key}" d="M0 2h24" /></svg>
      ${label} <b>${measured(value)}</b>
    </li>`;
  };
  return html`<ul class="key">
    ${SERIES.map(entry)}
  </ul>`;
}

function transport(player: Player): TemplateResult {
  const { step, last, playing } = player;
  return html`<div class="transport" role="group" aria-label="Replay">
    ${iconButton("back", "Step back", () => player.seek(step - 1), step > 1)}
    ${iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", () => (playing ? player.seek(step) : player.play()))}
    ${iconButton("forward", "Step forward", () => player.seek(step + 1), step < last)}
    ${slider({ label: "Step", text: `${step} of ${last}`, min: 1, max: last, step: 1, value: step, set: (value) => player.seek(value) })}
  </div>`;
}

export function convergence(
  { answer }: Snapshot,
  trace: Progress[],
  player: Player,
): TemplateResult {
  const soFar = `After ${steps(answer.iterations)}, ${isVoid(answer) ? "nobody" : answer.label} leads`;
  return html`<section class="evidence convergence">
    <div>
      <h3>The solver, step by step</h3>
      <p class="note">Replay it, and the evidence above follows along</p>
      <div class="pair">
        ${photo(answer.reconstruction, "The reconstruction at this step")}
        ${residual(answer.residual, "The residual at this step")}
      </div>
      <p class="progress ${endedBadly(answer) ? "warning" : ""}">
        ${answer.status === "running" ? soFar : fullEnding(answer)}
      </p>
    </div>
    <div>${key(trace[player.step - 1])} ${chart(trace, player.step)} ${transport(player)}</div>
  </section>`;
}
