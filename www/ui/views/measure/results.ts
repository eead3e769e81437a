/** Any experiment's charts and table. Where values are counted, a point leads to a missed face. */
import { html, nothing, type TemplateResult } from "lit";
import type { Chart, LineChart, MeasuredPoint, Method } from "../../../api/core.js";
import type { ExperimentReport } from "../../../worker/protocol.js";
import { measured, percent } from "../../core/words.js";
import { heatMap } from "../../widgets/charts/heat-map.js";
import { lineChart, seriesKey, type Line, type LinePoint } from "../../widgets/charts/lines.js";
import { linearScale, logScale, percentScale, type Scale } from "../../widgets/charts/scale.js";
import { seriesLook, swatch } from "../../widgets/charts/series.js";
import { course } from "../../widgets/charts/words.js";
import { methodLook } from "./choices.js";

export interface ResultsContext {
  title: string;
  /** What a counted point is of. */
  tried: string;
  methods: Method[];
  /** The curves of the user's predictions, which follow the methods'. */
  brought: LineChart["series"];
  openFailure(point: MeasuredPoint): void;
  openCell(method: string, rank: number, percent: number): void;
}

function isCounted(chart: Chart | undefined): chart is Chart & LineChart {
  return chart?.kind === "lines" && chart.series.some(({ points }) => points.length > 0);
}

function range([low, high]: [number, number]): string {
  return `${Math.round(low * 100)}–${percent(high)}`;
}

function countedPoint(name: string, point: MeasuredPoint, context: ResultsContext): LinePoint {
  const { share, right, trials, low, high } = point;
  const open = point.failures.length > 0 ? () => context.openFailure(point) : undefined;
  const tip = [
    `${name} at ${percent(share)} covered: ${right} of ${trials} right`,
    `95% interval: ${range([low, high])}`,
    ...(open ? ["Open a face that it missed"] : []),
  ];
  return { x: share, y: right / trials, interval: [low, high], tip, open };
}

function linesOf({ xs, series }: LineChart, context: ResultsContext): Line[] {
  return series.map(({ name: given, values, points }, index) => {
    const method = context.methods.find(({ name }) => name === points[0]?.method);
    const name = method?.short ?? given;
    const pointAt = (x: number, at: number): LinePoint | [] => {
      const [y, counts] = [values[at], points[at]];
      if (typeof y !== "number") return [];
      if (counts) return countedPoint(name, counts, context);
      return { x, y, tip: [`${name}: ${measured(y)} at ${x}`] };
    };
    const look = method ? methodLook(method, context.methods) : seriesLook(index);
    return { name, look, points: xs.flatMap(pointAt) };
  });
}

/** A file's name may be a method's, so it is never looked up. Its misses are not the lab's to show. */
function broughtLines(context: ResultsContext): Line[] {
  return context.brought.map(({ name, points }, at) => ({
    name,
    look: seriesLook(context.methods.length + at),
    points: points.map((point) => countedPoint(name, { ...point, failures: [] }, context)),
  }));
}

function scaleFor(values: number[], log: boolean): Scale {
  return log ? logScale(values) : linearScale(Math.min(0, ...values), Math.max(0, ...values) || 1);
}

function countedPlot({ xs, xLabel }: LineChart, lines: Line[]): TemplateResult {
  const recite = ({ name, points }: Line): string =>
    `${name}: ${points.map(({ x, y }) => `${percent(y)} at ${percent(x)}`).join(", ") || "nothing yet"}.`;
  return lineChart(lines, {
    description: `Accuracy against the share covered. ${lines.map(recite).join(" ")}`,
    x: percentScale(xs.at(-1) ?? 1, xs),
    y: percentScale(1, [0, 0.25, 0.5, 0.75, 1]),
    xTitle: xLabel,
  });
}

function plainPlot(chart: LineChart, lines: Line[]): TemplateResult {
  const { title, xLabel, yLabel } = chart;
  const courses = lines.map(({ name, points }) =>
    course(
      name,
      points.map(({ x, y }) => [x, y]),
    ),
  );
  return html`${seriesKey(lines)}
    <p class="note">${yLabel}</p>
    ${lineChart(lines, {
      description: `${title}: ${yLabel} against ${xLabel}. ${courses.join(" ")}`,
      x: scaleFor(chart.xs, chart.logX),
      y: scaleFor(
        lines.flatMap(({ points }) => points.map(({ y }) => y)),
        chart.logY,
      ),
      xTitle: xLabel,
    })}`;
}

function figure(chart: Chart, context: ResultsContext): TemplateResult {
  return html`<figure class="chart ${chart.kind}">
    <figcaption><h3>${chart.title}</h3></figcaption>
    ${chart.kind === "heat" ? heatMap(chart, (x, y) => context.openCell(chart.title, x, y)) : plainPlot(chart, linesOf(chart, context))}
  </figure>`;
}

function countedCell(point: LinePoint | undefined): TemplateResult {
  if (!point?.interval) return html`<td class="note">–</td>`;
  const { y, interval, tip, open } = point;
  const figures = html`<b>${percent(y)}</b> <span class="note">${range(interval)}</span>`;
  return open
    ? html`<td>
        <button class="link" title="${tip[0]}. Open a miss" @click=${open}>${figures}</button>
      </td>`
    : html`<td title=${tip[0] ?? ""}>${figures}</td>`;
}

function table(kind: string, label: string, columns: string[], rows: unknown[]): TemplateResult {
  return html`<div class="figures ${kind}" role="region" aria-label="The figures" tabindex="0">
    <table aria-label=${label}>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** Its table is the chart in figures, since a row for each point would be too long to read. */
function countedResults(
  chart: LineChart,
  times: (number | null)[],
  context: ResultsContext,
): TemplateResult {
  const lines = [...linesOf(chart, context), ...broughtLines(context)];
  const drawn = context.methods.filter(({ name }) => chart.series.some((one) => one.name === name));
  const row = ({ name, look, points }: Line, at: number): TemplateResult =>
    html`<th scope="row" class=${at < chart.series.length ? "" : "brought"}>
        <span>${swatch(look)} <bdi>${name}</bdi></span>
      </th>
      ${chart.xs.map((share) => countedCell(points.find(({ x }) => x === share)))}
      <td class="time">${times[at]?.toFixed(times[at] < 10 ? 1 : 0) ?? "–"}</td>`;
  const columns = ["Covered", ...chart.xs.map(percent), "ms a probe"];
  return html`<section class="curves" aria-label=${chart.title}>
      <header>
        <h2>${context.title}</h2>
        ${seriesKey(lines)}
        <p class="note">
          ${context.tried} Bands are 95% confidence intervals. Choose a point to see a face that was
          missed there.
        </p>
      </header>
      ${countedPlot(chart, lines)}
      ${drawn.map(({ caveat }) => (caveat ? html`<p class="note caveat">${caveat}</p>` : nothing))}
    </section>
    ${table("", "Accuracy and its 95% interval, by share covered", columns, lines.map(row))}`;
}

export function results(
  report: ExperimentReport | undefined,
  context: ResultsContext,
): TemplateResult {
  const { charts = [], table: figures, times = [] } = report ?? {};
  if (isCounted(charts[0])) return countedResults(charts[0], times, context);
  const rows = figures?.rows.map((row) => row.map((cell) => html`<td>${cell ?? "–"}</td>`)) ?? [];
  return html`<section class="curves ${report ? "" : "waiting"}" aria-label=${context.title}>
      <h2>${context.title}</h2>
      ${report && html`<div class="charts">${charts.map((chart) => figure(chart, context))}</div>`}
    </section>
    ${figures && table("plain", context.title, figures.columns, rows)}`;
}
