/**
 * Makes a script mean the same in any host page's encoding. esbuild escapes strings, but not the
 * tagged templates that Lit's markup is written in.
 * @param {string} script
 */
export function toAscii(script) {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
