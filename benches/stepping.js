import { timed } from "./timing.js";

/**
 * Runs a solver to its end. `longestMs` is the longest call, which the page cannot interrupt.
 * @template Result
 * @param {() => { step(): boolean, result(): Result, dispose(): void }} start
 */
export function stepThrough(start) {
  /** @type {number[]} */
  const times = [];
  /** @type {<T>(call: () => T) => T} */
  const noted = (call) => {
    const [value, ms] = timed(call);
    times.push(ms);
    return value;
  };
  const solver = noted(start);
  while (noted(() => solver.step()));
  const result = noted(() => solver.result());
  solver.dispose();
  return { result, ms: times.reduce((sum, ms) => sum + ms), longestMs: Math.max(...times) };
}
