import { html, svg, type TemplateResult } from "lit";
import { claim, moveFocus } from "../keys.js";
import { band, line, plot, type Axes, type Plot } from "./plot.js";
import { marker, swatch, type SeriesLook } from "./series.js";

export interface LinePoint {
  x: number;
  y: number;
  /** The ends of the band around it. */
  interval?: [low: number, high: number];
  /** Its figures in words, a line each. */
  tip: string[];
  open?: () => void;
}

export interface Line {
  name: string;
  look: SeriesLook;
  points: LinePoint[];
}

/** While a point is hovered or focused, Escape puts away the tip that covers its neighbours. */
function watchTip({ type, currentTarget }: Event): void {
  const point = currentTarget as HTMLElement;
  const watch = new AbortController();
  const { signal } = watch;
  const dismiss = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    watch.abort();
    if (!point.matches(":is(:hover, :focus-visible):not(.dismissed)")) return;
    claim(event);
    point.classList.add("dismissed");
  };
  point.classList.remove("dismissed");
  point.addEventListener(type === "focus" ? "blur" : "pointerleave", () => watch.abort(), {
    signal,
  });
  window.addEventListener("keydown", dismiss, { capture: true, signal });
}

function stroke(axes: Axes, { look, points }: Line): unknown {
  const spans = points.flatMap(({ x, interval }): [number, number, number][] =>
    interval ? [[x, ...interval]] : [],
  );
  const vertices = points.map(({ x, y }): [number, number] => [x, y]);
  return svg`<g .style=${look.style}>${band(axes, spans)}${line(axes, vertices, "series")}</g>`;
}

/** One stop for the Tab key, and the arrow keys within. */
function markers(axes: Axes, { name, look, points }: Line): TemplateResult {
  const button = ({ tip, open, ...point }: LinePoint, index: number): TemplateResult => {
    const [x, y] = [axes.x(point.x), axes.y(point.y)];
    return html`<button
      class="point ${x > 50 ? "late" : ""} ${y < 50 ? "high" : ""}"
      .style=${`left: ${x}%; top: ${y}%`}
      tabindex=${index === 0 ? 0 : -1}
      aria-label=${tip.join(" ")}
      aria-disabled=${!open}
      @focus=${watchTip}
      @pointerenter=${watchTip}
      @click=${open}
    >
      ${marker(look)}
      <span class="tip">${tip.map((text) => html`<span>${text}</span> `)}</span>
    </button>`;
  };
  return html`<div
    role="group"
    aria-label="${name}’s curve"
    .style=${look.style}
    @keydown=${moveFocus}
  >
    ${points.map(button)}
  </div>`;
}

export function seriesKey(lines: Line[]): TemplateResult {
  return html`<ul class="series-key">
    ${lines.map(({ name, look }) => html`<li>${swatch(look)} ${name}</li>`)}
  </ul>`;
}

export function lineChart(lines: Line[], frame: Omit<Plot, "marks" | "controls">): TemplateResult {
  return plot({
    ...frame,
    marks: (axes) => lines.map((one) => stroke(axes, one)),
    controls: (axes) => lines.map((one) => markers(axes, one)),
  });
}
