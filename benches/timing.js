/** @param {() => unknown} work */
export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
