import { html, nothing, type TemplateResult } from "lit";
import type { Slice } from "../store.js";
import type { LessonState } from "./state.js";
import type { Step } from "./step.js";

export function answer(lesson: Slice<LessonState>, step: Step): TemplateResult {
  const { revealed } = lesson.state;
  return html`<div class="answer" part="answer">
    <button
      class="button"
      aria-expanded=${revealed}
      @click=${() => lesson.update({ revealed: !revealed })}
    >
      ${revealed ? "Hide" : "Reveal"} the answer
    </button>
    ${revealed ? step.answer.map((paragraph) => html`<p>${paragraph}</p>`) : nothing}
  </div>`;
}
