import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { LabelledPicture } from "../../api/core.js";
import { iconButton } from "../controls.js";
import { icon } from "../icons.js";
import { photo } from "../picture/picture.js";
import { moveFocus } from "../roving.js";
import type { Store } from "../store.js";

function moveInGrid(event: KeyboardEvent): void {
  const { gridTemplateColumns } = getComputedStyle(event.currentTarget as Element);
  moveFocus(event, gridTemplateColumns.split(" ").length);
}

/** Chooses the probe, from thumbnails or at random. The marks stay where they are. */
export class FacePicker {
  private readonly dialog = createRef<HTMLDialogElement>();
  /** The thumbnails are not drawn until they are first wanted. */
  private wanted = false;

  constructor(
    private readonly store: Store,
    private readonly host: { requestUpdate(): void; updateComplete: Promise<unknown> },
  ) {}

  render(probes: LabelledPicture[]): TemplateResult {
    const thumbnails = (): TemplateResult[] =>
      this.wanted ? probes.map((probe, index) => this.thumbnail(probe, index)) : [];
    return html`<div class="face-actions" part="faces">
      <button class="button" @click=${() => this.open()}>
        ${icon("faces")}<span>Choose a face</span>
      </button>
      <button class="button" @click=${() => this.shuffle(probes.length)}>
        ${icon("shuffle")}<span>Shuffle</span>
      </button>
      <dialog
        class="face-picker"
        aria-label="Choose a face"
        ${ref(this.dialog)}
        @click=${this.closeOnBackdrop}
      >
        <header>
          <h2>Choose a face</h2>
          <p class="note">None of these photos is in the gallery.</p>
          ${iconButton("wrong", "Close", () => this.dialog.value?.close())}
        </header>
        <div class="thumbnails" @keydown=${moveInGrid}>
          ${guard([probes, this.wanted, this.store.state.probe], thumbnails)}
        </div>
      </dialog>
    </div>`;
  }

  private thumbnail({ label, image }: LabelledPicture, index: number): TemplateResult {
    const choose = (): void => {
      this.store.update({ probe: index });
      this.dialog.value?.close();
    };
    const chosen = index === this.store.state.probe;
    return html`<button
      title=${label || "Your picture"}
      aria-pressed=${chosen}
      tabindex=${chosen ? 0 : -1}
      @click=${choose}
    >
      ${photo(image, label || "Your picture")}
    </button>`;
  }

  private async open(): Promise<void> {
    this.wanted = true;
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.dialog.value?.showModal();
    this.dialog.value?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  private shuffle(count: number): void {
    const offset = 1 + Math.floor(Math.random() * (count - 1));
    this.store.update({ probe: (this.store.state.probe + offset) % count });
  }

  private readonly closeOnBackdrop = (event: Event): void => {
    if (event.target === this.dialog.value) this.dialog.value.close();
  };
}
