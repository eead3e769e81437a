import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { LabelledPicture } from "../../../api/core.js";
import { facesNamed } from "../../core/catalogue.js";
import type { ViewContext } from "../../core/view.js";
import { button } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { moveFocus } from "../../widgets/keys.js";
import { photo, shapeOf } from "../../widgets/picture.js";

function moveInGrid(event: KeyboardEvent): void {
  const { gridTemplateColumns } = getComputedStyle(event.currentTarget as Element);
  moveFocus(event, gridTemplateColumns.split(" ").length);
}

/** Chooses the probe, from thumbnails or at random. The marks stay where they are. */
export class FacePicker {
  private readonly dialog: Dialog;

  constructor(private readonly context: ViewContext) {
    this.dialog = new Dialog(context.host, "face-picker");
  }

  render(): TemplateResult {
    const {
      dialog,
      context: { store, catalogue },
    } = this;
    const { probes } = facesNamed(catalogue, store.state.faces);
    const shuffle = (): void => {
      const offset = 1 + Math.floor(Math.random() * (probes.length - 1));
      store.update({ probe: (store.state.probe + offset) % probes.length });
    };
    return html`<div
      class="face-actions"
      part="faces"
      .style=${shapeOf(facesNamed(catalogue, store.state.faces).atoms[0]?.image)}
    >
      ${dialog.opener("faces", "Choose a face", () => dialog.open())}
      ${button("Shuffle", shuffle, "shuffle")}
      ${dialog.render(() => ({
        title: "Choose a face",
        note: "None of these pictures is in the gallery.",
        body: html`<div class="thumbnails" @keydown=${moveInGrid}>
          ${guard([probes], () => probes.map(this.thumbnail))}
        </div>`,
      }))}
    </div>`;
  }

  private readonly thumbnail = (
    { label, image }: LabelledPicture,
    probe: number,
  ): TemplateResult => {
    const { store } = this.context;
    const choose = (): void => {
      store.update({ probe });
      this.dialog.close();
    };
    const chosen = probe === store.state.probe;
    return html`<button
      title=${label || "Your picture"}
      aria-pressed=${chosen}
      ?autofocus=${chosen}
      tabindex=${chosen ? 0 : -1}
      @click=${choose}
    >
      ${photo(image, label || "Your picture")}
    </button>`;
  };
}
