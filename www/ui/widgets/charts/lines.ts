import { html, svg, type TemplateResult } from "lit";
import type { LineChart } from "../../../api/core.js";
import { dots, line, plot } from "./plot.js";
import { linearScale, logScale, type Scale } from "./scale.js";
import { seriesLook, swatch, type SeriesLook } from "./series.js";
import { course } from "./words.js";

export function seriesKey(all: { name: string; look: SeriesLook }[]): TemplateResult {
  return html`<ul class="series-key">
    ${all.map(({ name, look }) => html`<li>${swatch(look)} ${name}</li>`)}
  </ul>`;
}

function scaleFor(values: number[], log: boolean): Scale {
  return log ? logScale(values) : linearScale(Math.min(0, ...values), Math.max(0, ...values) || 1);
}

export function lineChart({
  title,
  xLabel,
  yLabel,
  logX,
  logY,
  xs,
  series,
}: LineChart): TemplateResult {
  const all = series.map(({ name, values }, index) => ({
    name,
    look: seriesLook(index),
    points: xs.flatMap((x, at): [number, number][] => {
      const y = values[at];
      return typeof y === "number" ? [[x, y]] : [];
    }),
  }));
  return html`${seriesKey(all)}
    <p class="note">${yLabel}</p>
    ${plot({
      description: `${title}: ${yLabel} against ${xLabel}. ${all.map(({ name, points }) => course(name, points)).join(" ")}`,
      x: scaleFor(xs, logX),
      y: scaleFor(
        all.flatMap(({ points }) => points.map(([, y]) => y)),
        logY,
      ),
      xTitle: xLabel,
      marks: (axes) =>
        all.map(
          ({ look, points }) =>
            svg`<g .style=${look.style}>${line(axes, points, "series")}${dots(axes, points, "series")}</g>`,
        ),
    })}`;
}
