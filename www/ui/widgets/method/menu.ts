import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "../../../api/core.js";
import { onValue, option } from "../controls.js";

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

export function methodPanel(
  methods: Method[],
  chosen: Method,
  choose: (name: string) => void,
  details: unknown,
): TemplateResult {
  return html`<section class="method-summary" part="method" aria-label="Main method">
    <select aria-label="Method" part="method-menu" @change=${onValue(choose)}>
      ${methodOptions(methods, chosen.name)}
    </select>
    ${details}
  </section>`;
}
