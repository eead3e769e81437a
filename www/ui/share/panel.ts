import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { iconButton } from "../controls.js";
import { icon } from "../icons.js";
import type { PartName } from "../parts.js";
import { Darkroom } from "../pictures/darkroom.js";
import { markPicturesSaved } from "../pictures/panel.js";
import { memo } from "../memo.js";
import type { LabState } from "../state.js";
import type { ViewHost } from "../view.js";
import type { Workbench } from "../workbench.js";
import { audience } from "./audience.js";
import { Courier } from "./courier.js";
import { figureSection, pageSection, problemSection, type Errand } from "./files.js";
import { Links } from "./links.js";

/** "Share": its button and its dialog. */
export class SharePanel {
  private readonly element = createRef<HTMLDialogElement>();
  private readonly links: Links;
  /** While the dialog is open. */
  private errand?: Errand;
  /** What the audience is not to see, once that has been chosen. This lab goes on showing it. */
  private hide?: PartName[];
  private readonly shared = memo((state: LabState, hide: PartName[]) => ({ ...state, hide }));

  constructor(
    private readonly bench: Workbench,
    private readonly host: ViewHost & HTMLElement,
  ) {
    this.links = new Links(bench, host);
  }

  button(): TemplateResult {
    return html`<button
      class="button"
      part="share"
      aria-haspopup="dialog"
      @click=${() => this.open()}
    >
      ${icon("share")}<span>Share</span>
    </button>`;
  }

  render(): TemplateResult | typeof nothing {
    const { errand, bench, host } = this;
    if (!errand) return nothing;
    const state = this.shared(bench.store.state, this.hide ?? bench.store.state.hide);
    const exhibit = bench.view.exhibit?.() ?? {};
    // Keys pressed here are neither the lab's shortcuts nor those of a slide deck around it.
    return html`<dialog
      class="pictures share"
      aria-labelledby="share-title"
      ${ref(this.element)}
      @close=${() => this.element.value?.open || this.dispose()}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      <div class="head">
        <h2 id="share-title" tabindex="-1">Share this example</h2>
        ${iconButton("wrong", "Close", () => this.dispose())}
      </div>
      <div class="body">
        ${audience(state, (hide) => this.choose(hide))}
        <div class="ways-out">
          ${this.links.render(state, errand.courier)}
          <div class="stack">
            ${pageSection(errand, state, bench.own, () => markPicturesSaved(host))}
            ${figureSection(errand, exhibit)} ${problemSection(errand, exhibit)}
          </div>
        </div>
      </div>
      ${errand.courier.render()}
    </dialog>`;
  }

  /** Closes the dialog, and ends its work. */
  dispose(): void {
    this.element.value?.close();
    this.errand?.room.close();
    this.errand = undefined;
    this.host.requestUpdate();
  }

  private async open(): Promise<void> {
    const courier = new Courier((byHand) => void this.report(byHand));
    this.errand ??= { courier, room: new Darkroom() };
    (await this.redrawn())?.showModal();
  }

  private choose(hide: PartName[]): void {
    this.hide = hide;
    this.host.requestUpdate();
  }

  private async report(byHand: boolean): Promise<void> {
    const dialog = await this.redrawn();
    if (byHand) dialog?.querySelector<HTMLElement>(".foot textarea")?.focus();
  }

  private async redrawn(): Promise<HTMLDialogElement | undefined> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    return this.element.value;
  }
}
