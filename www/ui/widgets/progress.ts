import { html, type TemplateResult } from "lit";
import type { Channel, Count } from "../../worker/protocol.js";
import { endedBadly, ending, type Standing } from "../core/outcome.js";
import type { Run } from "../core/worker/task.js";

const ENDINGS = { finished: "Finished", cancelled: "Cancelled", failed: "Failed" };

/** What a run is doing, and what it counts. */
export interface RunWords {
  doing: string;
  units: string;
}

export function runProgress(
  run: Pick<Run<Channel>, "status" | "failure" | "cancel"> & { reply?: Count },
  { doing, units }: RunWords,
  restart: () => void,
): TemplateResult {
  const { done = 0, total = 0 } = run.reply ?? {};
  const running = run.status === "running";
  const words = run.failure ?? { ...ENDINGS, running: doing }[run.status];
  return html`<div class="run">
    <p>
      <b role="status" class=${run.failure ? "warning" : ""}>${words}</b>
      <span class="value">${total > 0 ? `${done} of ${total} ${units}` : ""}</span>
    </p>
    <progress aria-label="Progress in ${units}" max=${total || 1} value=${done}></progress>
    <button class="button" @click=${() => (running ? run.cancel() : restart())}>
      ${running ? "Cancel" : "Run again"}
    </button>
  </div>`;
}

/** The step that a solver has reached, or how it ended. */
export function standing(solver: Standing | undefined): TemplateResult {
  if (!solver) return html`<p class="note standing">Waiting</p>`;
  const { status, iterations } = solver;
  return html`<p class="note standing ${endedBadly(solver) ? "warning" : ""}">
    ${status === "running" ? `Step ${iterations}` : ending(solver)}
  </p>`;
}
