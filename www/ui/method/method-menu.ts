import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "../../api/core.js";
import { onChoice, option } from "../controls.js";
import type { Store } from "../store.js";

/** The featured methods, with the rest folded into a group after them. */
export function methodOptions(methods: Method[], chosen: string): TemplateResult {
  const options = (featured: boolean): TemplateResult[] =>
    methods
      .filter((method) => method.featured === featured)
      .map(({ name, short, title }) => option(name, `${short} · ${title}`, chosen));
  const others = options(false);
  return html`${options(true)}
  ${others.length > 0 ? html`<optgroup label="More methods">${others}</optgroup>` : nothing}`;
}

export function chooseMethod(store: Store, method: string): void {
  store.update({ method, parameters: {} });
}

export function methodMenu(store: Store, methods: Method[]): TemplateResult {
  return html`<select
    aria-label="Method"
    part="method-menu"
    @change=${onChoice((method) => chooseMethod(store, method))}
  >
    ${methodOptions(methods, store.state.method)}
  </select>`;
}
