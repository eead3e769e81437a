import { html, type TemplateResult } from "lit";
import type { HeatChart } from "../../../api/core.js";
import { RISING, gradientOf } from "../../core/palettes.js";
import { claim, isChord } from "../keys.js";
import { canvas } from "../picture.js";
import { plot } from "./plot.js";
import type { Scale } from "./scale.js";
import { solvedCells } from "./words.js";

const MAX_TICKS = 5;
const STEPS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Each map's column and row under the cursor. It is no part of the state. */
const cursors = new WeakMap<Element, [number, number]>();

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

/** Until a cell has run, the nearest of a coarser grid stands in. With none it is NaN, and clear. */
function shade({ values }: HeatChart, row: number, column: number): number {
  const nearest = (step: number): number | null | undefined =>
    values[step * Math.round(row / step)]?.[step * Math.round(column / step)];
  return [1, 2, 4, 8, 16].map(nearest).find((value) => typeof value === "number") ?? NaN;
}

/** One button for the whole map, since its cells are too small to be targets of their own. */
function picker(chart: HeatChart, open: (x: number, y: number) => void): TemplateResult {
  const { title, xLabel, yLabel, xs, ys, values } = chart;
  const place = (map: HTMLElement, ...wanted: number[]): [number, number] => {
    const [column, row] = [xs, ys].map(({ length }, axis) =>
      Math.min(Math.max(Math.floor(wanted[axis]), 0), length - 1),
    );
    const outcome = ["not solved", "solved"][values[row]?.[column] ?? NaN] ?? "not yet run";
    cursors.set(map, [column, row]);
    map.style.cssText = `--x: ${column}; --y: ${row}; --columns: ${xs.length}; --rows: ${ys.length}`;
    map.nextElementSibling?.replaceChildren(
      `${xLabel} ${xs[column]}, ${yLabel} ${ys[row]}: ${outcome}`,
    );
    return [column, row];
  };
  const point = ({ currentTarget, clientX, clientY }: MouseEvent): [number, number] => {
    const { left, bottom, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    return place(
      currentTarget as HTMLElement,
      (xs.length * (clientX - left)) / width,
      (ys.length * (bottom - clientY)) / height,
    );
  };
  const step = ({ currentTarget }: Event, [across, up] = [0, 0]): [number, number] => {
    const [column, row] = cursors.get(currentTarget as HTMLElement) ?? [0, 0];
    return place(currentTarget as HTMLElement, column + across, row + up);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!STEPS[event.key] || isChord(event)) return;
    claim(event);
    step(event, STEPS[event.key]);
  };
  const onClick = (event: MouseEvent): void => {
    const [column, row] = event.detail > 0 ? point(event) : step(event);
    open(xs[column], ys[row]);
  };
  return html`<button
      class="cells"
      aria-label="Open a matrix of ${title} in Recover. Arrows choose which"
      @pointermove=${point}
      @focus=${(event: Event) => step(event)}
      @keydown=${onKey}
      @click=${onClick}
    ></button>
    <span class="cell-words" aria-live="polite"></span>`;
}

export function heatMap(chart: HeatChart, open: (x: number, y: number) => void): TemplateResult {
  const { title, xLabel, yLabel, xs, ys } = chart;
  const rows = ys.map((_, row) => xs.map((_, column) => shade(chart, row, column)));
  const cells = {
    width: xs.length,
    height: ys.length,
    data: Float32Array.from(rows.reverse().flat()),
  };
  return html`<p class="note">${yLabel}</p>
    ${plot({
      description: `${title}, by ${xLabel} and ${yLabel}`,
      x: cellScale(xs),
      y: cellScale(ys),
      xTitle: xLabel,
      marks: () => [],
      controls: () => [
        canvas(cells, RISING, `Heat map of ${title}. ${solvedCells(chart)}`),
        picker(chart, open),
      ],
    })}
    <div class="legend" aria-hidden="true">
      failed <span class="ramp" .style=${gradientOf(RISING)}></span> solved
    </div>`;
}
