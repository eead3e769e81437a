import { html, nothing } from "lit";
import type { ReactiveController, ReactiveControllerHost, TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { PartName } from "../core/state/parts.js";
import { iconButton } from "./controls.js";
import { icon, type IconName } from "./icons.js";

export interface DialogContents {
  title: string;
  /** Stands beside the title. */
  note?: unknown;
  body: unknown;
  foot?: unknown;
}

/** A modal dialog, which draws nothing while it is closed. */
export class Dialog implements ReactiveController {
  isOpen = false;
  private readonly element = createRef<HTMLDialogElement>();

  /** `kind` is its class in the style sheets. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly kind: string,
    private readonly onClose?: () => void,
  ) {
    host.addController(this);
  }

  open(): void {
    this.isOpen = true;
    this.host.requestUpdate();
  }

  readonly close = (): void => {
    this.isOpen = false;
    this.element.value?.close();
    this.onClose?.();
    this.host.requestUpdate();
  };

  /** Its button in the masthead. */
  opener(symbol: IconName, label: string, press: () => void, part?: PartName): TemplateResult {
    return html`<button
      class="button"
      part=${part ?? nothing}
      aria-haspopup="dialog"
      @click=${press}
    >
      ${icon(symbol)}<span>${label}</span>
    </button>`;
  }

  /** With another `key`, the contents start afresh. */
  render(contents: () => DialogContents, key?: unknown): unknown {
    if (!this.isOpen) return nothing;
    const { title, note, body, foot } = contents();
    const parts = html`<div class="head">
        <h2 id="${this.kind}-title" tabindex="-1">${title}</h2>
        ${note && html`<p class="note">${note}</p>`} ${iconButton("wrong", "Close", this.close)}
      </div>
      <div class="body">${body}</div>
      ${foot}`;
    // Keys pressed here are neither the lab's shortcuts nor those of a slide deck around it.
    return html`<dialog
      class="dialog ${this.kind}"
      aria-labelledby="${this.kind}-title"
      ${ref(this.element)}
      @close=${() => this.isOpen && !this.element.value?.open && this.close()}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      ${keyed(key, parts)}
    </dialog>`;
  }

  /** A control that removes itself would drop the focus. */
  hostUpdated(): void {
    const dialog = this.element.value;
    if (!dialog?.isConnected || !this.isOpen) return;
    if (!dialog.open) dialog.showModal();
    const { activeElement } = dialog.getRootNode() as ShadowRoot;
    if (!dialog.contains(activeElement)) dialog.querySelector("h2")?.focus();
  }

  hostDisconnected(): void {
    this.close();
  }
}
