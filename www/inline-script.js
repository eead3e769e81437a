// JavaScript, because the build runs it as well as the page.

const PLACEHOLDER = "<!-- occlusion-lab.js -->";

/**
 * Puts a script in the place of the page's placeholder comment.
 * @param {string} page
 * @param {string} script
 */
export function inlineScript(page, script) {
  if (!page.includes(PLACEHOLDER)) throw new Error(`The page lacks ${PLACEHOLDER}.`);
  // An HTML parser acts on these two even inside a JavaScript string.
  const escaped = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  // A function, because `$` in a replacement string has special meanings.
  return page.replace(PLACEHOLDER, () => `<script>${escaped}</script>`);
}
