import { html, type TemplateResult } from "lit";
import { FileWorker } from "../../core/pictures/file-worker.js";
import { Exporter } from "../../widgets/exporter.js";
import type { Recoverer } from "./recoverer.js";
import { solvedProblem } from "./shareable.js";

/** Gives the parts of the user's matrix back as files. */
export class Answers {
  private readonly exporter: Exporter;

  constructor(private readonly recoverer: Recoverer) {
    this.exporter = new Exporter(recoverer.context.host);
  }

  render(isFinal: boolean): TemplateResult {
    const { recoverer, exporter } = this;
    const found = isFinal ? recoverer.separationOf() : undefined;
    const stem = recoverer.context.pictures.brought.matrix?.name.replace(/\.\w+$/, "");
    const offer = (label: string, name: string, make?: () => Promise<Blob>): TemplateResult =>
      html`<button
        class="button"
        aria-disabled=${!make}
        @click=${() => make && exporter.save(`${stem}-${name}`, make())}
      >
        ${label}
      </button>`;
    const npz = async (): Promise<Blob> =>
      new Blob([await FileWorker.once("npz", solvedProblem(recoverer))]);
    return html`<div class="leftover card answers">
      ${offer("Save L and S as .npz", "split.npz", found && npz)}
      ${offer("Save L as CSV", "L.csv", found && (() => FileWorker.once("csv", found.lowRank)))}
      ${offer("Save S as CSV", "S.csv", found && (() => FileWorker.once("csv", found.sparse)))}
      ${exporter.render("note")}
    </div>`;
  }
}
