import { html, nothing, type TemplateResult } from "lit";
import { percent } from "../format.js";
import type { PaintSurface } from "../paint/surface.js";
import { TOOLS } from "../paint/tools.js";
import { caption } from "../picture/caption.js";
import { photo, residual, residualLegend } from "../picture/picture.js";
import { pixelMap } from "../picture/pixel-map.js";
import { ending } from "../ending.js";
import { endedBadly } from "./outcome.js";
import type { Recogniser } from "./recogniser.js";

/** Probe = reconstruction + residual. */
export function equation(recogniser: Recogniser, surface: PaintSurface): TemplateResult {
  const { question, solution, settled, store } = recogniser;
  const { picture, covered } = question.painting;
  const answer = solution?.answer;
  const status = answer && settled ? ending(answer) : "Solving…";
  return html`<section class="equation" aria-label="The face as reconstruction plus residual">
    <figure class="probe">
      ${caption("Face", "Y", `${percent(covered)} covered`)}
      ${surface.render(picture, `${question.truth ?? "Your picture"}, ${percent(covered)} covered. Paint here.`)}
      <p class="hint">
        ${store.visiting ? "Undo brings your own painting back" : TOOLS[store.state.tool].hint}
      </p>
    </figure>
    <span class="operator equals" aria-hidden="true">=</span>
    <figure class="reconstruction" part="reconstruction">
      ${caption("Reconstruction", "A(x)")} ${photo(answer?.reconstruction, "Reconstruction")}
      <p class="status ${answer && settled && endedBadly(answer) ? "warning" : ""}">
        ${recogniser.failure ? nothing : status}
      </p>
    </figure>
    <span class="operator plus" aria-hidden="true">+</span>
    <figure class="residual" part="residual">
      ${caption("Residual", "Y − A(x)")} ${residual(answer?.residual, "Residual")}
      ${residualLegend()}
    </figure>
    ${pixelMap(answer?.pixelMap, "of the main method")}
  </section>`;
}
