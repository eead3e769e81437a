import { html, svg, type TemplateResult } from "lit";
import type { Progress } from "../../api/core.js";
import { dots, line, plot } from "../charts/plot.js";
import { fitsLogScale, linearScale, logScale } from "../charts/scale.js";
import { course } from "../charts/words.js";
import { iconButton, slider } from "../controls.js";
import { measured, steps } from "../format.js";
import { photo, residual } from "../picture/picture.js";
import { pixelMap } from "../picture/pixel-map.js";
import { isDirect } from "../ending.js";
import { endedBadly, fullEnding, isVoid } from "../recognise/outcome.js";
import { figuresIn, type Figure } from "./figures.js";
import type { Snapshot } from "./inspection.js";
import type { Player } from "./player.js";

function points(trace: Progress[], { key }: Figure): [number, number][] {
  return trace.flatMap((progress): [number, number][] => {
    const value = progress[key];
    return fitsLogScale(value) ? [[progress.iteration, value]] : [];
  });
}

function chart(trace: Progress[], figures: Figure[], step: number): TemplateResult {
  const margin = trace.length === 1 ? 0.5 : 0;
  const courses = figures.map((figure) => course(figure.label, points(trace, figure)));
  return plot({
    description: `The solver’s figures over ${steps(trace.length)}, on a log scale. ${courses.join(" ")}`,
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

function key(figures: Figure[], progress: Progress | undefined): TemplateResult {
  const entry = ({ key, label }: Figure): TemplateResult =>
    html`<li>
      <svg viewBox="0 0 24 4" aria-hidden="true"><path class="line ${key}" d="M0 2h24" /></svg>
      ${label} <b>${measured(progress?.[key] ?? NaN)}</b>
    </li>`;
  return html`<ul class="key">
      ${figures.map(entry)}
    </ul>
    <p class="note">${figures.map(({ note }) => note)}</p>`;
}

function transport(player: Player): TemplateResult {
  const { step, last, playing } = player;
  return html`<div class="transport" role="group" aria-label="Replay">
    ${iconButton("back", "Step back", () => player.seek(step - 1), step > 1)}
    ${iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", () => (playing ? player.seek(step) : player.play()))}
    ${iconButton("forward", "Step forward", () => player.seek(step + 1), step < last)}
    ${slider({ label: "Replay position", text: `${step} of ${last}`, min: 1, max: last, step: 1, value: step, set: (value) => player.seek(value) })}
  </div>`;
}

function pictures({ answer }: Snapshot): TemplateResult {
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

function oneStep(snapshot: Snapshot): TemplateResult {
  return html`<section class="evidence convergence">
    <div>
      <h3>The solver</h3>
      <p class="note">One step gives the answer, so there is nothing to replay</p>
    </div>
    <div>${pictures(snapshot)}</div>
  </section>`;
}

export function convergence(snapshot: Snapshot, trace: Progress[], player: Player): TemplateResult {
  const { answer } = snapshot;
  if (isDirect(answer)) return oneStep(snapshot);
  const soFar = `After ${steps(answer.iterations)}, ${isVoid(answer) ? "nobody" : answer.label} leads`;
  const figures = figuresIn(trace);
  return html`<section class="evidence convergence">
    <div>
      <h3>The solver, step by step</h3>
      <p class="note">Replay it, and the evidence above follows along</p>
      ${pictures(snapshot)}
      <p class="progress ${endedBadly(answer) ? "warning" : ""}">
        ${answer.status === "running" ? soFar : fullEnding(answer)}
      </p>
    </div>
    <div>
      ${key(figures, trace[player.step - 1])} ${chart(trace, figures, player.step)}
      ${transport(player)}
    </div>
  </section>`;
}
