import { html, type TemplateResult } from "lit";

/** No two series share both a shape and a dash, so nothing rests on colour. */
export interface SeriesLook {
  shape: string;
  /** Custom properties, for the series' marks to inherit. */
  style: string;
}

const COLOURS = ["accent", "teal", "orange", "plum", "ink", "olive", "wrong"];
const DASHES = ["none", "8 4", "2 4", "10 4 2 4", "16 5"];
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
  "M-4-4h8v8h-8z",
  "M0-5.5 5.5 4.5h-11z",
  "M0-6 6 0 0 6-6 0z",
  "M0 5.5 5.5-4.5h-11z",
  "M-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z",
];

export function seriesLook(index: number): SeriesLook {
  const pick = (choices: string[]): string => choices[index % choices.length] ?? "";
  return {
    shape: pick(SHAPES),
    style: `--series: var(--${pick(COLOURS)}); --dash: ${pick(DASHES)}`,
  };
}

export function marker({ shape }: SeriesLook): TemplateResult {
  return html`<svg class="marker" viewBox="-7 -7 14 14" aria-hidden="true">
    <path d=${shape} />
  </svg>`;
}

export function swatch({ shape, style }: SeriesLook): TemplateResult {
  return html`<svg class="swatch" viewBox="-19 -7 38 14" .style=${style} aria-hidden="true">
    <path class="line series" d="M-19 0h38" />
    <path class="marker" d=${shape} />
  </svg>`;
}
