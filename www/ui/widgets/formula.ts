import { html, type TemplateResult } from "lit";

export const SCRIPT = /([_^]\{[^}]*\})/;

function piece(text: string): TemplateResult | string {
  if (text.startsWith("_{")) return html`<sub>${text.slice(2, -1)}</sub>`;
  if (text.startsWith("^{")) return html`<sup>${text.slice(2, -1)}</sup>`;
  return text;
}

/** Sets the method table's `_{…}` and `^{…}` as subscripts and superscripts. */
export function scripted(text: string): (TemplateResult | string)[] {
  return text.split(SCRIPT).map(piece);
}

export function formula(text: string): TemplateResult {
  return html`<span class="formula">${scripted(text)}</span>`;
}
