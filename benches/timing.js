/** @param {() => unknown} work */
export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * What `work` returns, and its milliseconds of processor time, which other programs disturb less.
 * @template T
 * @param {() => T} work
 * @returns {[T, number]}
 */
export function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}
