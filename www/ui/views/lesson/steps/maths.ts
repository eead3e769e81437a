/** The lesson's formulas, in MathML. */
import { html, mathml, type TemplateResult } from "lit";

export function block(content: unknown): TemplateResult {
  return html`<math display="block"><mrow>${content}</mrow></math>`;
}

export function inline(content: unknown): TemplateResult {
  return html`<math><mrow>${content}</mrow></math>`;
}

function token(text: string): TemplateResult {
  if (/\d/.test(text)) return mathml`<mn>${text}</mn>`;
  return /\p{L}/u.test(text) ? name(text) : op(text);
}

export function indexed(letter: string, index: string): TemplateResult {
  return mathml`<msub>${name(letter)}${token(index)}</msub>`;
}

export function power(base: unknown, exponent: unknown): TemplateResult {
  return mathml`<msup><mrow>${base}</mrow><mrow>${exponent}</mrow></msup>`;
}

/** With an index below and an exponent above. */
export function raised(base: unknown, index: string, exponent: string): TemplateResult {
  return mathml`<msubsup>${base}${token(index)}${token(exponent)}</msubsup>`;
}

export function between(fence: string, content: unknown): TemplateResult {
  const side = mathml`<mo stretchy="false" lspace="0" rspace="0">${fence}</mo>`;
  return mathml`<mrow>${side}${content}${side}</mrow>`;
}

export function norm(kind: string, of = "E"): TemplateResult {
  return mathml`<msub>${between("‖", name(of))}${token(kind)}</msub>`;
}

export function sum(over: unknown, term: unknown): TemplateResult {
  return mathml`<munder><mo>∑</mo><mrow>${over}</mrow></munder>${term}`;
}

export function op(symbol: string): TemplateResult {
  return mathml`<mo>${symbol}</mo>`;
}

export function name(letters: string): TemplateResult {
  return mathml`<mi>${letters}</mi>`;
}

export const GAP = mathml`<mspace width="1.5em"></mspace>`;
export const SIGMA = indexed("σ", "i");
