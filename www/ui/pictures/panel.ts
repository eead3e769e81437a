import { html, nothing, type TemplateResult } from "lit";
import { loadCatalogue } from "../catalogue.js";
import { icon } from "../icons.js";
import type { Shelf } from "../own-pictures.js";
import type { ViewHost } from "../view.js";
import { Desk } from "./desk.js";
import { PicturesDialog } from "./dialog.js";
import { transferred } from "./sources.js";

/** A drag that rests repeats `dragover` about every 350 ms, and one that ends may say nothing. */
const DRAG_SILENCE_MS = 700;

/** A lab that is moved in its page gets a new panel, and keeps its pictures. */
const desks = new WeakMap<ViewHost, Desk>();

/** Says that the pictures in use have been saved some other way than by the dialog. */
export function markPicturesSaved(host: ViewHost): void {
  const desk = desks.get(host);
  desk?.markSaved(desk.inUse);
}

/** "Your pictures": its button, its dialog, and the drops and pastes that open it. */
export class PicturesPanel {
  private dialog?: PicturesDialog;
  private dragging?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly shelf: Shelf,
    private readonly host: ViewHost,
  ) {
    this.guardUnsaved();
  }

  button(): TemplateResult {
    return html`<button
      class="button"
      part="pictures"
      aria-haspopup="dialog"
      @click=${async () => (await this.ready()).home()}
    >
      ${icon("camera")}<span>Your pictures</span>
    </button>`;
  }

  render(): TemplateResult {
    const veil = html`<div class="drop-veil">
      <h2>Drop your pictures</h2>
      <p>They stay on this machine.</p>
    </div>`;
    const cover = this.dragging === undefined ? nothing : veil;
    return html`${this.dialog?.render(cover)} ${this.dialog?.isOpen ? nothing : cover}`;
  }

  onDrag(event: DragEvent): void {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes("Files") || event.defaultPrevented) return;
    event.preventDefault();
    dataTransfer.dropEffect = "copy";
    this.showDragging(type !== "drop" && (type !== "dragleave" || event.relatedTarget !== null));
    if (type === "drop") void this.take(dataTransfer);
  }

  onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    void this.take(event.clipboardData);
  }

  dispose(): void {
    this.showDragging(false);
    this.dialog?.close();
    removeEventListener("beforeunload", this.warn);
  }

  private async take(transfer: DataTransfer): Promise<void> {
    const sources = transferred(transfer);
    (await this.ready()).read(sources);
  }

  private async ready(): Promise<PicturesDialog> {
    const { shelf, host } = this;
    const { atoms } = (await loadCatalogue()).builtIn;
    const desk = desks.get(host) ?? new Desk(shelf, atoms);
    desk.shelf = shelf;
    desks.set(host, desk);
    return (this.dialog ??= new PicturesDialog(desk, host, () => this.guardUnsaved()));
  }

  /** Listening only while there is something to lose leaves the back button's cache alone. */
  private guardUnsaved(): void {
    if (desks.get(this.host)?.unsaved) addEventListener("beforeunload", this.warn);
    else removeEventListener("beforeunload", this.warn);
  }

  private showDragging(dragging: boolean): void {
    if (dragging !== (this.dragging !== undefined)) this.host.requestUpdate();
    clearTimeout(this.dragging);
    const end = (): void => this.showDragging(false);
    this.dragging = dragging ? setTimeout(end, DRAG_SILENCE_MS) : undefined;
  }

  private readonly warn = (event: Event): void => {
    if (desks.get(this.host)?.unsaved) event.preventDefault();
  };
}
