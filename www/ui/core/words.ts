import { messageOf } from "../../errors.js";

const SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function powerOfTen(exponent: number): string {
  if (Math.abs(exponent) <= 2) return String(Number(`1e${exponent}`));
  const digits = String(Math.abs(exponent)).replace(/\d/g, (d) => SUPERSCRIPT_DIGITS.charAt(+d));
  return `10${exponent < 0 ? "⁻" : ""}${digits}`;
}

/** Three significant figures, with trailing zeros kept so that columns line up. */
export function measured(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "–" : "∞";
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 0.001 && size < 1000);
  return (plain ? value.toPrecision(digits) : value.toExponential(digits - 2)).replaceAll("-", "−");
}

/** The same, with as many more figures as it takes for unequal values to look it. */
export function distinct(values: number[]): string[] {
  const at = (digits: number): string[] => values.map((value) => measured(value, digits));
  return at([3, 4, 5, 6].find((digits) => new Set(at(digits)).size === new Set(values).size) ?? 7);
}

/** A relative error in percent, to two figures however small it is. */
export function relative(error: number): string {
  if (!Number.isFinite(error)) return "–";
  return error < 1e-6 ? "< 0.0001%" : `${Number((error * 100).toPrecision(2))}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** What went wrong, as a sentence. */
export function reasonOf(error: unknown): string {
  const reason = messageOf(error);
  return reason.charAt(0).toUpperCase() + reason.slice(1) + (reason.endsWith(".") ? "" : ".");
}
