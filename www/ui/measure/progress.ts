import { html, type TemplateResult } from "lit";
import type { Run } from "./run.js";

const WORDS: Record<Run["status"], string> = {
  running: "Measuring…",
  finished: "Finished",
  cancelled: "Cancelled",
  failed: "Failed",
};

export function runProgress(run: Run, restart: () => void): TemplateResult {
  const { done = 0, total = 0 } = run.tally ?? {};
  const running = run.status === "running";
  return html`<div class="run">
    <p>
      <b role="status" class=${run.failure ? "warning" : ""}>${run.failure ?? WORDS[run.status]}</b>
      <span class="value">${total > 0 ? `${done} of ${total} trials` : ""}</span>
    </p>
    <progress aria-label="Trials done" max=${total || 1} value=${done}></progress>
    <button class="button" @click=${() => (running ? run.cancel() : restart())}>
      ${running ? "Cancel" : "Run again"}
    </button>
  </div>`;
}
