/** What stands around every view. */
import { html, nothing, type TemplateResult } from "lit";
import { ORL_CREDIT } from "../core/catalogue.js";
import { VIEW_NAMES, type ViewName } from "../core/state/state.js";
import type { Store } from "../core/store.js";
import { icon } from "../widgets/icons.js";
import { moveFocus } from "../widgets/keys.js";
import { VIEWS } from "./views.js";

export function masthead(tabs: unknown, actions: unknown): TemplateResult {
  return html`<header class="masthead" part="header">
    <svg class="logo" part="title" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" fill="#f0a24a" />
      <path
        d="M9 16.5q3 2 6 0"
        fill="none"
        stroke="#1c1e26"
        stroke-width="1.4"
        stroke-linecap="round"
      />
      <rect y="7" width="24" height="5.5" rx="1" fill="currentColor" />
    </svg>
    <h1 part="title">Occlusion Lab</h1>
    ${tabs}
    <div class="actions">${actions}</div>
  </header>`;
}

export function fullScreenButton(lab: HTMLElement): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const isFull = lab.matches(":fullscreen");
  const toggle = (): Promise<void> =>
    isFull ? document.exitFullscreen() : lab.requestFullscreen();
  return html`<button
    class="icon-button"
    part="full-screen"
    aria-label="Full screen"
    title="Full screen"
    aria-pressed=${isFull}
    @click=${toggle}
  >
    ${icon("expand")}
  </button>`;
}

export function colophon(): TemplateResult {
  return html`<footer class="colophon" part="footer">
    <span>Everything runs on your machine. Nothing is sent anywhere.</span>
    <span>${ORL_CREDIT} Cat: Stefan van der Walt, CC0.</span>
  </footer>`;
}

export function startFailure(reason: string): TemplateResult {
  return html`<div class="card notice" role="alert">
    <h2>The lab could not start</h2>
    <p>
      It needs WebAssembly with SIMD. If this site has a content security policy, its
      <code>script-src</code> must allow <code>'wasm-unsafe-eval'</code>.
    </p>
    <p class="note">${reason}</p>
  </div>`;
}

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
