import { TaskError } from "../support/commands.js";

const PLACEHOLDER = "<!-- occlusion-lab.js -->";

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

/**
 * Puts a script in the place of the page's placeholder comment.
 * @param {string} page
 * @param {string} script
 */
export function inlineScript(page, script) {
  if (!page.includes(PLACEHOLDER)) throw new TaskError(`The page lacks ${PLACEHOLDER}.`);
  // An HTML parser acts on these two even inside a JavaScript string.
  const escaped = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  // A function, because `$` in a replacement string has special meanings.
  return page.replace(PLACEHOLDER, () => `<script>${escaped}</script>`);
}
