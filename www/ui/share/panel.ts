import { html, type TemplateResult } from "lit";
import type { ViewHost } from "../view.js";
import type { Workbench } from "../workbench.js";

/** "Share": its button and its dialog. */
export class SharePanel {
  constructor(
    readonly bench: Workbench,
    readonly host: ViewHost & HTMLElement,
  ) {}

  button(): TemplateResult {
    return html``;
  }

  render(): TemplateResult {
    return html``;
  }
}
