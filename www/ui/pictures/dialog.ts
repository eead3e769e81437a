import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import { iconButton } from "../controls.js";
import { icon } from "../icons.js";
import type { ViewHost } from "../view.js";
import { CameraScreen } from "./camera.js";
import { Darkroom } from "./darkroom.js";
import type { Desk } from "./desk.js";
import type { Source } from "./draft.js";
import { ReadingScreen } from "./reading.js";
import { ReviewScreen } from "./review.js";
import type { Flow, Screen } from "./screen.js";
import { startScreen } from "./start.js";
import { reasonOf } from "./words.js";

/** Shows one screen at a time. Closing it ends that screen's work, and keeps the desk as it is. */
export class PicturesDialog implements Flow {
  room = new Darkroom();
  private readonly element = createRef<HTMLDialogElement>();
  private screen?: Screen;
  private problem?: unknown;

  constructor(
    readonly desk: Desk,
    private readonly host: ViewHost,
    private readonly changed: () => void,
  ) {}

  get isOpen(): boolean {
    return this.screen !== undefined;
  }

  render(cover: unknown): TemplateResult {
    // Keys pressed here are neither the lab's shortcuts nor those of a slide deck around it.
    return html`<dialog
      class="pictures"
      aria-labelledby="pictures-title"
      ${ref(this.element)}
      @close=${() => this.element.value?.open || this.close()}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      ${this.screen ? [keyed(this.screen, this.contents(this.screen)), cover] : nothing}
    </dialog>`;
  }

  update(): void {
    this.changed();
    this.host.requestUpdate();
    void this.host.updateComplete.then(() => this.holdFocus());
  }

  show(create: () => Screen): void {
    this.leave();
    this.screen = create();
    this.update();
  }

  home(problem?: unknown): void {
    this.show(() => (this.desk.draft.entries.length ? new ReviewScreen(this) : startScreen(this)));
    this.problem = problem;
  }

  attempt(work: Promise<unknown>): void {
    const { room } = this;
    this.problem = undefined;
    void work
      .catch((error: unknown) => {
        if (room === this.room) this.problem = reasonOf(error);
      })
      .then(() => this.update());
  }

  read(sources: Source[] | Promise<Source[]>): void {
    this.show(() => new ReadingScreen(this, sources));
  }

  openCamera(): void {
    this.show(() => new CameraScreen(this));
  }

  close(): void {
    this.element.value?.close();
    this.leave();
    this.update();
  }

  private contents(screen: Screen): TemplateResult {
    const footer = screen.footer?.();
    return html`<div class="head">
        <h2 id="pictures-title" tabindex="-1">${screen.title}</h2>
        <p class="note">${icon("lock")}Nothing leaves this machine.</p>
        ${iconButton("wrong", "Close", () => this.close())}
      </div>
      <div class="body">
        ${this.problem ? html`<div class="problem" role="alert">${this.problem}</div>` : nothing}
        ${screen.body()}
      </div>
      ${footer ? html`<div class="foot row">${footer}</div>` : nothing}`;
  }

  private leave(): void {
    this.screen?.dispose?.();
    this.room.close();
    this.room = new Darkroom();
    this.screen = this.problem = undefined;
  }

  /** A control that removes itself would drop the focus. */
  private holdFocus(): void {
    const dialog = this.element.value;
    if (!dialog?.isConnected || !this.screen) return;
    if (!dialog.open) dialog.showModal();
    const { activeElement } = dialog.getRootNode() as ShadowRoot;
    if (!dialog.contains(activeElement)) dialog.querySelector("h2")?.focus();
  }
}
