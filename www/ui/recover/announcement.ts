import { html, type TemplateResult } from "lit";
import { percent, relative } from "../format.js";
import type { Recoverer } from "./recoverer.js";
import { leftoverWords, separationOf } from "./split.js";

function inWords(recoverer: Recoverer): string {
  const { clustering, method, painting } = recoverer;
  const found = separationOf(recoverer, method);
  if (found) {
    return `${method.short}, with ${percent(painting.covered)} covered: error ${relative(found.error)}, rank ${found.rank}. ${leftoverWords(found)}`;
  }
  const [before, after] = clustering?.found?.groupings.map(({ accuracy }) => accuracy) ?? [];
  if (before === undefined || after === undefined) return "";
  return `In the right group: ${percent(before)} without cleaning, ${percent(after)} cleaned by ${method.short}.`;
}

/** The outcome for a screen reader, once the brush is lifted and the run has finished. */
export function announcement(recoverer: Recoverer, dragging: boolean): TemplateResult {
  const isFinal = !dragging && !recoverer.stale && recoverer.run?.status === "finished";
  return html`<p class="spoken" role="status">${isFinal ? inWords(recoverer) : ""}</p>`;
}
