import { html, type TemplateResult } from "lit";
import { methodSummary } from "../method/method-summary.js";
import { handleHistoryKey } from "../paint/shortcuts.js";
import { PaintSurface } from "../paint/surface.js";
import { toolbar } from "../paint/toolbar.js";
import { FACE_TOOLS } from "../paint/tools.js";
import { resultEvent } from "../result-event.js";
import type { Pace } from "../store.js";
import type { Exhibit } from "../share/exhibit.js";
import type { View, ViewContext } from "../view.js";
import { whyPanel } from "../why/panel.js";
import { faceExhibit } from "./exhibit.js";
import { compareRow } from "./compare-row.js";
import { equation } from "./equation.js";
import { FacePicker } from "./face-picker.js";
import { Recogniser } from "./recogniser.js";
import { verdict } from "./verdict.js";

export class RecogniseView implements View {
  private readonly recogniser: Recogniser;
  private readonly surface: PaintSurface;
  private readonly facePicker: FacePicker;

  constructor({ catalogue, store, client, host }: ViewContext) {
    this.surface = new PaintSurface(store);
    this.facePicker = new FacePicker(store, host);
    this.recogniser = new Recogniser(catalogue, store, client, {
      requestUpdate: () => host.requestUpdate(),
      // After the render, so that listeners find the page showing this result.
      announce: (solution) =>
        void host.updateComplete.then(() => host.dispatchEvent(resultEvent(solution))),
    });
  }

  render(): TemplateResult {
    const { recogniser, surface } = this;
    const { catalogue, question, store } = recogniser;
    const { width, height } = question.painting.picture;
    return html`<div class="view" .style=${`--picture-shape: ${width} / ${height}`}>
      <div class="stage card">
        ${equation(recogniser, surface)} ${verdict(recogniser)}
        ${toolbar(store, catalogue.occluder ? [...FACE_TOOLS, "photo"] : FACE_TOOLS)}
        ${methodSummary(store, catalogue.methods, question.method)}
      </div>
      ${compareRow(recogniser)} ${whyPanel(recogniser)}
    </div>`;
  }

  actions(): TemplateResult {
    return this.facePicker.render(this.recogniser.catalogue.probes);
  }

  exhibit(): Exhibit {
    return faceExhibit(this.recogniser);
  }

  follow(pace: Pace): void {
    this.recogniser.follow(pace);
  }

  onKey(event: KeyboardEvent): void {
    if (!this.surface.dragging) handleHistoryKey(event, this.recogniser.store);
  }

  dispose(): void {
    this.recogniser.dispose();
  }
}
