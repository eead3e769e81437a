import { html, type TemplateResult } from "lit";
import { bars, plot } from "../charts/plot.js";
import { linearScale } from "../charts/scale.js";
import { measured, percent } from "../format.js";
import type { Snapshot } from "./inspection.js";

export function spectrum({ explanation }: Snapshot): TemplateResult {
  const values = [...explanation.singularValues];
  const points = values.map((value, index): [number, number] => [index + 1, value]);
  const largest = values.slice(0, 3);
  const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
  return html`<section class="evidence spectrum">
    <h3>The residual’s singular values</h3>
    <p class="note">They sum to the nuclear norm. Few tall bars: low rank</p>
    ${plot({
      description: `${values.length} singular values, which sum to ${measured(sum(values))}. The largest are ${largest.map(measured).join(", ")}: ${percent(sum(largest) / sum(values) || 0)} of the sum.`,
      x: linearScale(0.4, values.length + 0.6, 1),
      y: linearScale(0, Math.max(0, ...values.filter(Number.isFinite)) || 1),
      xTitle: "largest first",
      marks: (axes) => bars(axes, points, "strong"),
    })}
  </section>`;
}
