import { html, type TemplateResult } from "lit";
import { moveFocus } from "./roving.js";
import { VIEW_NAMES, type ViewName } from "./state.js";
import type { Store } from "./store.js";
import { VIEWS } from "./views.js";

function tab(store: Store, view: ViewName, isStop: boolean): TemplateResult {
  const selected = store.state.view === view;
  return html`<button
    role="tab"
    part="tab-${view}"
    id="${view}-tab"
    aria-controls="panel"
    aria-selected=${selected}
    tabindex=${isStop ? 0 : -1}
    @click=${() => store.update({ view })}
  >
    ${VIEWS[view].title}
  </button>`;
}

export function tabs(store: Store): TemplateResult {
  const { hide, view } = store.state;
  const shown = VIEW_NAMES.filter((name) => !hide.includes(`tab-${name}`));
  const stop = shown.includes(view) ? view : shown[0];
  return html`<div
    class="tabs"
    part="tabs"
    role="tablist"
    aria-label="View"
    @keydown=${(event: KeyboardEvent) => moveFocus(event)?.click()}
  >
    ${shown.map((name) => tab(store, name, name === stop))}
  </div>`;
}

export function tabPanel(view: ViewName, content: unknown): TemplateResult {
  return html`<div id="panel" role="tabpanel" aria-label=${VIEWS[view].title}>${content}</div>`;
}
