import assert from "node:assert/strict";

/** One of the widest system fonts, and Debian's only one by default. */
const FONT = "DejaVu Sans";

/**
 * Sets the lab's words in the wide font, whatever this machine's own fonts are.
 * @param {import("playwright-core").Page} page Before it loads.
 * @param {number} [scale] Enlarges the letters within their lines.
 */
export async function useWideFont(page, scale = 1) {
  const isInstalled = await page.evaluate(
    (font) => new FontFace("trial", `local("${font}")`).load().then(Boolean, () => false),
    FONT,
  );
  assert.ok(isInstalled, `The browser tests need ${FONT}: \`apt install fonts-dejavu-core\`.`);
  const face = (weight, name) =>
    `@font-face { font-family: wide; font-weight: ${weight}; src: local("${name}"); size-adjust: ${100 * scale}% }`;
  const rules = `${face(400, FONT)} ${face(700, `${FONT} Bold`)} :root { --lab-font: wide }`;
  await page.addInitScript((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, rules);
}
