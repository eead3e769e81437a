/** The "Share" dialog as its user meets it, and sites to paste its snippets into. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PicturesPage, folderOf } from "./pictures-page.js";

export const HOSTILE = `</script><b>'"<!--&amp;$&é`;

/** @param {string} name */
export const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

/**
 * Serves `files` on an origin of their own, for as long as the test.
 * @param {import("node:test").TestContext} t @param {Record<string, string | Buffer>} files
 */
export async function site(t, files) {
  const server = createServer(({ url }, response) => {
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type }).end(files[url.slice(1)] ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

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
