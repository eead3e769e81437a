import { html, type TemplateResult } from "lit";
import type { Picture } from "../../../../api/core.js";
import type { Answer } from "../../../../worker/protocol.js";
import { percent } from "../../../core/words.js";
import { bars, plot } from "../../../widgets/charts/plot.js";
import { linearScale } from "../../../widgets/charts/scale.js";
import { photo, residual, residualLegend } from "../../../widgets/picture.js";
import type { Scene } from "./step.js";

export function figure(title: string, content: unknown, kind = ""): TemplateResult {
  return html`<figure class=${kind}>
    <figcaption>${title}</figcaption>
    ${content}
  </figure>`;
}

export function mix(answer: Answer | undefined, title = "The mix"): TemplateResult {
  return figure(title, photo(answer?.reconstruction, title));
}

export function leftOver(picture: Picture | undefined, title = "The error"): TemplateResult {
  return figure(title, [residual(picture, title), residualLegend()]);
}

/** The axis ends at the ℓ2 norm, which no singular value can pass and no shuffle can change. */
export function singularBars(error: Scene["error"], spared = 0): TemplateResult {
  const [values, { l2 = 0, nuclear = 0 }] = [
    [...(error?.singularValues ?? [])],
    error?.after ?? {},
  ];
  const points = values.map((value, index): [number, number] => [index + 1, value]);
  const summary = `The largest is ${percent((values[0] ?? 0) / (nuclear || 1))} of their sum`;
  const free = ["", ". It is free"][spared] ?? `. The first ${spared} are free`;
  return html`${plot({
      description: `${values.length} singular values. ${summary}${free}`,
      x: linearScale(0.4, (error?.picture.width ?? 1) + 0.6, 1),
      y: linearScale(0, l2 || 1, l2 / 4),
      xTitle: "largest first",
      marks: (axes) => [
        bars(axes, points.slice(0, spared), "quiet"),
        bars(axes, points.slice(spared), "strong"),
      ],
    })}
    <p class="note">${summary}${free}</p>`;
}
