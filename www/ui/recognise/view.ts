import { html, type TemplateResult } from "lit";
import { methodSummary } from "../method/method-summary.js";
import type { PaintSurface } from "../paint/surface.js";
import { toolbar } from "../paint/toolbar.js";
import { whyPanel } from "../why/panel.js";
import { compareRow } from "./compare-row.js";
import { equation } from "./equation.js";
import type { Recogniser } from "./recogniser.js";
import { verdict } from "./verdict.js";

export function recogniseView(recogniser: Recogniser, surface: PaintSurface): TemplateResult {
  const { catalogue, question, store } = recogniser;
  const { width, height } = question.painting.picture;
  return html`<div class="view" .style=${`--picture-shape: ${width} / ${height}`}>
    <div class="stage card">
      ${equation(recogniser, surface)} ${verdict(recogniser)} ${toolbar(store)}
      ${methodSummary(store, catalogue.methods, question.method)}
    </div>
    ${compareRow(recogniser)} ${whyPanel(recogniser)}
  </div>`;
}
