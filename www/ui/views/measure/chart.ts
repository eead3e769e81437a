import { html, svg, type TemplateResult } from "lit";
import type { MeasuredPoint } from "../../../api/core.js";
import { band, line, plot, type Axes } from "../../widgets/charts/plot.js";
import { percentScale } from "../../widgets/charts/scale.js";
import { marker } from "../../widgets/charts/series.js";
import { moveFocus } from "../../widgets/keys.js";
import { accuracy, describe, interval, recite, type Curve } from "./curves.js";
import { watchTip } from "./tip.js";

export type OpenFailure = (point: MeasuredPoint) => void;

function stroke(axes: Axes, { look, points }: Curve): unknown {
  return svg`<g .style=${look.style}>
    ${band(
      axes,
      points.map(({ share, low, high }) => [share, low, high]),
    )}
    ${line(
      axes,
      points.map((point) => [point.share, accuracy(point)]),
      "series",
    )}
  </g>`;
}

/** One stop for the Tab key, and the arrow keys within. */
function markers(axes: Axes, { method, look, points }: Curve, open: OpenFailure): TemplateResult {
  const button = (point: MeasuredPoint, index: number): TemplateResult => {
    const [x, y] = [axes.x(point.share), axes.y(accuracy(point))];
    const failed = point.failures.length > 0;
    const lines = [describe(method, point), `95% interval: ${interval(point)}`];
    if (failed) lines.push("Open a face that it missed");
    return html`<button
      class="point ${x > 50 ? "late" : ""} ${y < 50 ? "high" : ""}"
      .style=${`left: ${x}%; top: ${y}%`}
      tabindex=${index === 0 ? 0 : -1}
      aria-label=${lines.join(" ")}
      aria-disabled=${!failed}
      @focus=${watchTip}
      @pointerenter=${watchTip}
      @click=${() => open(point)}
    >
      ${marker(look)}
      <span class="tip">${lines.map((text) => html`<span>${text}</span> `)}</span>
    </button>`;
  };
  return html`<div
    role="group"
    aria-label="${method.short}’s curve"
    .style=${look.style}
    @keydown=${moveFocus}
  >
    ${points.map(button)}
  </div>`;
}

export function accuracyChart(
  curves: Curve[],
  shares: number[],
  open: OpenFailure,
): TemplateResult {
  return plot({
    description: `Accuracy against the share covered. ${curves.map(recite).join(" ")}`,
    x: percentScale(shares.at(-1) ?? 1, shares),
    y: percentScale(1, [0, 0.25, 0.5, 0.75, 1]),
    xTitle: "share of the face covered",
    marks: (axes) => curves.map((curve) => stroke(axes, curve)),
    controls: (axes) => curves.map((curve) => markers(axes, curve, open)),
  });
}
