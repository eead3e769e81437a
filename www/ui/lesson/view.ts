import { html, type TemplateResult } from "lit";
import type { View, ViewContext } from "../view.js";

export class LessonView implements View {
  constructor(private readonly context: ViewContext) {}

  render(): TemplateResult {
    return html`<p>${this.context.store.state.lesson.step}</p>`;
  }

  follow(): void {}
}
