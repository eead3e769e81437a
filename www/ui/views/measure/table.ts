import { html, type TemplateResult } from "lit";
import { percent } from "../../core/words.js";
import { swatch } from "../../widgets/charts/series.js";
import type { OpenFailure } from "./chart.js";
import { accuracy, describe, interval, type Curve } from "./curves.js";

function cell({ method, points }: Curve, share: number, open: OpenFailure): TemplateResult {
  const point = points.find((candidate) => candidate.share === share);
  if (!point) return html`<td class="note">–</td>`;
  const figures = html`<b>${percent(accuracy(point))}</b>
    <span class="note">${interval(point)}</span>`;
  if (point.failures.length === 0)
    return html`<td title=${describe(method, point)}>${figures}</td>`;
  return html`<td>
    <button
      class="link"
      title="${describe(method, point)}. Open a miss"
      @click=${() => open(point)}
    >
      ${figures}
    </button>
  </td>`;
}

/** The chart in figures. */
export function accuracyTable(
  curves: Curve[],
  shares: number[],
  open: OpenFailure,
): TemplateResult {
  const row = (curve: Curve): TemplateResult =>
    html`<tr>
      <th scope="row"><span>${swatch(curve.look)} ${curve.method.short}</span></th>
      ${shares.map((share) => cell(curve, share, open))}
    </tr>`;
  return html`<div class="figures" role="region" aria-label="The figures" tabindex="0">
    <table aria-label="Accuracy and its 95% interval, by share covered">
      <thead>
        <tr>
          <th scope="col">Covered</th>
          ${shares.map((share) => html`<th scope="col">${percent(share)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${curves.map(row)}
      </tbody>
    </table>
  </div>`;
}
