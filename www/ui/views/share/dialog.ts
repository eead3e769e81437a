import { html, type TemplateResult } from "lit";
import { FileWorker } from "../../core/pictures/file-worker.js";
import type { PartName } from "../../core/state/parts.js";
import type { LabState, ViewName } from "../../core/state/state.js";
import { memo } from "../../core/values.js";
import type { DialogContext } from "../../core/view.js";
import { Dialog } from "../../widgets/dialog.js";
import { Exporter } from "../../widgets/exporter.js";
import { audience } from "./audience.js";
import { figureSection, pageSection, problemSection } from "./files.js";
import { Links } from "./links.js";

/** "Share": its button and its dialog. */
export class ShareDialog {
  private readonly dialog: Dialog;
  private readonly exporter: Exporter;
  private readonly links: Links;
  private worker = new FileWorker();
  /** What the audience of each view is not to see. This lab goes on showing it. */
  private readonly hidden = new Map<ViewName, PartName[]>();
  private readonly shared = memo((state: LabState, hide: PartName[]) => ({ ...state, hide }));

  constructor(private readonly context: DialogContext) {
    this.exporter = new Exporter(context.host);
    this.links = new Links(context, this.exporter);
    this.dialog = new Dialog(context.host, "share", () => {
      this.exporter.reset();
      this.worker.close();
      this.worker = new FileWorker();
    });
  }

  button(): TemplateResult {
    return this.dialog.opener("share", "Share", () => this.dialog.open(), "share");
  }

  render(): unknown {
    return this.dialog.render(() => ({
      title: "Share this example",
      body: this.body(),
      foot: this.exporter.render("foot stack"),
    }));
  }

  private body(): TemplateResult {
    const {
      exporter,
      worker,
      context: { store, host, lab, pictures },
    } = this;
    const state = this.shared(store.state, this.hidden.get(store.state.view) ?? store.state.hide);
    const hide = (parts: PartName[]): void => {
      this.hidden.set(state.view, parts);
      host.requestUpdate();
    };
    const shareable = lab.view.shareable?.() ?? {};
    return html`${audience(state, hide)}
      <div class="ways-out">
        ${this.links.render(state)}
        <div class="stack">
          ${pageSection(exporter, worker, state, pictures)} ${figureSection(exporter, shareable)}
          ${problemSection(exporter, worker, shareable)}
        </div>
      </div>`;
  }
}
