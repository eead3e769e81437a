/** The "Share" dialog as its user meets it, and sites to paste its snippets into. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../support/site.js";
import { PicturesPage, folderOf } from "./pictures-page.js";

export const HOSTILE = `</script><b>'"<!--&amp;$&é`;

/** @param {string} name */
export const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

/** The address of a site of its own that holds `files`. @param {Parameters<typeof serve>} given */
export const site = async (...given) => `${await serve(...given)}/`;

/** What a visitor sees of a lab, once it has settled. @param {import("playwright-core").Page} page */
export async function sight(page) {
  const verdict = page.locator('[part="verdict"][aria-busy="false"]').first();
  await verdict.waitFor();
  const canvases = page.locator('[part="canvas"], .residual canvas');
  const pixels = await canvases.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  return { verdict: await verdict.innerText(), pixels };
}

export class SharePage extends PicturesPage {
  constructor(lab) {
    super(lab);
    this.dialog = lab.page.locator("dialog.share");
  }

  async open() {
    await this.lab.button("Share").click();
    await this.dialog.waitFor();
    return this;
  }

  /** A field's text, once it has caught up with the last choice. @param {string} name */
  async text(name, unlike = "") {
    const field = this.dialog.getByRole("textbox", { name, exact: true });
    const isNew = ([field, old]) => field.value !== old;
    await this.page.waitForFunction(isNew, [await field.elementHandle(), unlike]);
    return field.inputValue();
  }

  /** @param {import("node:test").TestContext} t @param {string} button */
  async save(t, button) {
    const downloading = this.page.waitForEvent("download");
    await this.press(button);
    const download = await downloading;
    const path = join(folderOf(t, {}), download.suggestedFilename());
    await download.saveAs(path);
    return { url: pathToFileURL(path).href, bytes: readFileSync(path) };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
