import { html, type TemplateResult } from "lit";
import type { HeatChart } from "../../../api/core.js";
import { RISING, gradientOf } from "../../core/palettes.js";
import { percent } from "../../core/words.js";
import { canvas } from "../picture.js";
import { plot } from "./plot.js";
import type { Scale } from "./scale.js";
import { solvedCells } from "./words.js";

const MAX_TICKS = 6;

/** Cells of equal width, labelled at their middles. */
function cellScale(values: number[]): Scale {
  const every = Math.ceil(values.length / MAX_TICKS);
  return {
    share: (index) => (index + 0.5) / values.length,
    ticks: values
      .map((value, index) => ({ value: index, label: String(value) }))
      .filter(({ value }) => value % every === 0),
  };
}

export function heatMap(chart: HeatChart): TemplateResult {
  const { title, xLabel, yLabel, xs, ys, values } = chart;
  // A cell not yet run is NaN, which is drawn clear.
  const data = Float32Array.from(values.toReversed().flat(), (value) => value ?? NaN);
  const cells = { width: xs.length, height: ys.length, data };
  return html`<p class="note">${yLabel}</p>
    ${plot({
      description: `${title}, by ${xLabel} and ${yLabel}`,
      x: cellScale(xs),
      y: cellScale(ys),
      xTitle: xLabel,
      marks: () => [],
      controls: () => canvas(cells, RISING, `Heat map of ${title}. ${solvedCells(chart)}`),
    })}
    <div class="legend" aria-hidden="true">
      ${percent(RISING.low)}
      <span class="ramp" .style=${gradientOf(RISING)}></span>
      ${percent(RISING.high)} solved
    </div>`;
}
