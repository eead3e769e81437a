import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Scale } from "./scale.js";

/** Where values fall in a plot, as percentages from its top left corner. */
export interface Axes {
  x(value: number): number;
  y(value: number): number;
}

export interface Plot {
  /** The chart in words: its finding or its figures, not only its subject. */
  description: string;
  x: Scale;
  y: Scale;
  xTitle: string;
  marks(axes: Axes): unknown;
  /** HTML over the marks, which may take the focus. */
  controls?(axes: Axes): unknown;
}

/** The marks stretch to fill the box. The labels are HTML, so they keep their size. */
export function plot(spec: Plot): TemplateResult {
  const axes: Axes = {
    x: (value) => 100 * spec.x.share(value),
    y: (value) => 100 * (1 - spec.y.share(value)),
  };
  return html`<div
    class="plot"
    role=${spec.controls ? "group" : "img"}
    aria-label=${spec.description}
  >
    <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
      ${spec.y.ticks.map(({ value }) => svg`<path class="grid" d="M0 ${axes.y(value)}H100" />`)}
      ${spec.marks(axes)}
    </svg>
    ${spec.y.ticks.map(({ value, label }) => html`<span class="y-tick" .style=${`top: ${axes.y(value)}%`}>${label}</span>`)}
    ${spec.x.ticks.map(({ value, label }) => html`<span class="x-tick" .style=${`left: ${axes.x(value)}%`}>${label}</span>`)}
    <span class="x-title">${spec.xTitle}</span>
    ${spec.controls?.(axes)}
  </div>`;
}

function vertices(axes: Axes, points: [x: number, y: number][]): string {
  return points.map(([x, y]) => `${axes.x(x).toFixed(2)},${axes.y(y).toFixed(2)}`).join(" ");
}

export function band(
  axes: Axes,
  spans: [x: number, low: number, high: number][],
): SVGTemplateResult {
  const lows = spans.map(([x, low]): [number, number] => [x, low]);
  const highs = spans.map(([x, , high]): [number, number] => [x, high]);
  return svg`<polygon class="band" points=${vertices(axes, [...lows, ...highs.reverse()])} />`;
}

export function line(
  axes: Axes,
  points: [x: number, y: number][],
  kind: string,
): SVGTemplateResult {
  return svg`<polyline class="line ${kind}" points=${vertices(axes, points)} />`;
}

/** Round caps on lines of no length, since circles would stretch with the box. */
export function dots(
  axes: Axes,
  points: [x: number, y: number][],
  kind: string,
): SVGTemplateResult {
  const path = points.map(([x, y]) => `M${axes.x(x)} ${axes.y(y)}h0.001`).join("");
  return svg`<path class="line dots ${kind}" d=${path} />`;
}

/** Bars from zero, at whole-numbered places, as one path however many they are. */
export function bars(
  axes: Axes,
  points: [x: number, y: number][],
  kind: string,
  width = 0.75,
): SVGTemplateResult {
  const bar = ([x, y]: [number, number]): string =>
    `M${axes.x(x - width / 2)} ${axes.y(0)}V${axes.y(y)}H${axes.x(x + width / 2)}V${axes.y(0)}z`;
  const path = points
    .filter(([, y]) => Number.isFinite(y))
    .map(bar)
    .join("");
  return svg`<path class="bars ${kind}" d=${path} />`;
}
