import { percent, powerOfTen } from "../../core/words.js";

export interface Tick {
  value: number;
  label: string;
}

export interface Scale {
  /** From 0 at the start of the axis to 1 at its end, and clamped to that. */
  share(value: number): number;
  ticks: Tick[];
}

const MAX_TICKS = 6;

function shareOf(value: number, low: number, high: number): number {
  return Math.min(Math.max((value - low) / (high - low || 1), 0), 1);
}

function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

export function linearScale(low: number, high: number, smallestStep = 0): Scale {
  const rough = Math.max((high - low || 1) / MAX_TICKS, smallestStep);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  return {
    share: (value) => shareOf(value, low, high),
    ticks: multiples(step, low, high).map((value) => ({
      value,
      label: String(value).replace("-", "−"),
    })),
  };
}

/** From 0 to the share `high`, labelled in percent at each of `ticks`. */
export function percentScale(high: number, ticks: number[]): Scale {
  return {
    share: (value) => shareOf(value, 0, high),
    ticks: ticks.map((value) => ({ value, label: percent(value) })),
  };
}

export function fitsLogScale(value: number | undefined): value is number {
  return value !== undefined && value > 0 && Number.isFinite(value);
}

/** The whole decades that hold the values. */
export function logScale(values: number[]): Scale {
  const exponents = values.filter(fitsLogScale).map(Math.log10);
  if (exponents.length === 0) exponents.push(0);
  const high = Math.ceil(exponents.reduce((a, b) => Math.max(a, b)));
  const least = Math.floor(exponents.reduce((a, b) => Math.min(a, b)));
  const low = Math.min(least, high - 1);
  return {
    share: (value) => (value > 0 ? shareOf(Math.log10(value), low, high) : 0),
    ticks: multiples(Math.ceil((high - low) / MAX_TICKS), low, high).map((exponent) => ({
      value: 10 ** exponent,
      label: powerOfTen(exponent),
    })),
  };
}
