import { html, type TemplateResult } from "lit";
import type { Shelf } from "../own-pictures.js";
import type { ViewHost } from "../view.js";

/** "Your pictures": takes files and camera shots, and puts them on the shelf. */
export class PicturesPanel {
  constructor(
    readonly shelf: Shelf,
    readonly host: ViewHost,
  ) {}

  button(): TemplateResult {
    return html``;
  }

  render(): TemplateResult {
    return html``;
  }

  onDrag(event: DragEvent): void {
    event.preventDefault();
  }

  onPaste(event: ClipboardEvent): void {
    void event;
  }

  dispose(): void {}
}
