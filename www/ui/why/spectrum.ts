import { html, type TemplateResult } from "lit";
import { bars, plot } from "../charts/plot.js";
import { linearScale } from "../charts/scale.js";
import { measured } from "../format.js";
import type { Snapshot } from "./inspection.js";

export function spectrum({ explanation }: Snapshot): TemplateResult {
  const values = [...explanation.singularValues];
  const points = values.map((value, index): [number, number] => [index + 1, value]);
  return html`<section class="evidence spectrum">
    <h3>The residual’s singular values</h3>
    <p class="note">They sum to the nuclear norm. Few tall bars: low rank</p>
    ${plot({
      description: `Singular values, starting ${values.slice(0, 3).map(measured).join(", ")}`,
      x: linearScale(0.4, values.length + 0.6, 1),
      y: linearScale(0, Math.max(0, ...values.filter(Number.isFinite)) || 1),
      xTitle: "largest first",
      marks: (axes) => bars(axes, points, "strong"),
    })}
  </section>`;
}
