import type { Picture } from "../api/core.js";

/** Equal for pictures with equal grey levels. Two hashes, as 32 bits collide among thousands. */
export function fingerprint({ width, data }: Picture): string {
  let [first, second] = [width, data.length];
  for (const level of data) {
    first = Math.imul(first ^ Math.round(level), 0x01000193);
    second = Math.imul(second + Math.round(level), 0x5bd1e995) ^ (second >>> 15);
  }
  return `${first} ${second}`;
}
