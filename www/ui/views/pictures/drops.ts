import { html, nothing, type ReactiveController } from "lit";
import type { Source } from "../../core/pictures/draft.js";
import { takesPictures } from "../../core/state/parts.js";
import type { DialogContext } from "../../core/view.js";
import { transferred } from "./sources.js";

/** A drag that rests repeats `dragover` about every 350 ms, and one that ends may say nothing. */
const DRAG_SILENCE_MS = 700;

/** Takes the files that are dropped or pasted on the lab, unless "Your pictures" is hidden. */
export class Drops implements ReactiveController {
  private dragging?: ReturnType<typeof setTimeout>;
  private readonly listening = new AbortController();

  constructor(
    private readonly context: DialogContext,
    private readonly take: (sources: Promise<Source[]>) => void,
  ) {
    const { element, store, host } = context;
    const { signal } = this.listening;
    // On the standalone page, a drop beside the lab would leave the page for the file.
    const target = element.hasAttribute("standalone") ? document.documentElement : element;
    const isOurs = (event: Event): boolean =>
      takesPictures(store.state.hide) && !event.defaultPrevented;
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      target.addEventListener(type, (event) => isOurs(event) && this.onDrag(event), { signal });
    }
    target.addEventListener("paste", (event) => isOurs(event) && this.onPaste(event), { signal });
    host.addController(this);
  }

  render(): unknown {
    if (this.dragging === undefined) return nothing;
    return html`<div class="drop-veil">
      <h2>Drop your pictures</h2>
      <p>They stay on this machine.</p>
    </div>`;
  }

  hostDisconnected(): void {
    this.listening.abort();
  }

  private onDrag(event: DragEvent): void {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataTransfer.dropEffect = "copy";
    this.showDragging(type !== "drop" && (type !== "dragleave" || event.relatedTarget !== null));
    if (type === "drop") this.take(transferred(dataTransfer));
  }

  private onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    this.take(transferred(event.clipboardData));
  }

  private showDragging(dragging: boolean): void {
    if (dragging !== (this.dragging !== undefined)) this.context.host.requestUpdate();
    clearTimeout(this.dragging);
    this.dragging = dragging
      ? setTimeout(() => this.showDragging(false), DRAG_SILENCE_MS)
      : undefined;
  }
}
