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
export function measured(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "–" : "∞";
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 0.001 && size < 1000);
  return (plain ? value.toPrecision(3) : value.toExponential(1)).replaceAll("-", "−");
}

export function steps(count: number): string {
  return `${count} ${count === 1 ? "step" : "steps"}`;
}

/** A relative error in percent, to two figures however small it is. */
export function relative(error: number): string {
  if (!Number.isFinite(error)) return "–";
  return error < 1e-6 ? "< 0.0001%" : `${Number((error * 100).toPrecision(2))}%`;
}
