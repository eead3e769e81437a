import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { inProject } from "../../scripts/support/paths.js";

/** Like many course sites, this server knows no type for `.wasm` or `.mjs`. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** @typedef {string | Uint8Array | { body: string | Uint8Array, headers: object }} Resource */

/**
 * Serves these files over the project's own, on loopback, until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, Resource>} [files] By path, with no leading slash.
 * @returns {Promise<string>} The origin.
 */
export async function serve(t, files = {}) {
  const all = { "favicon.ico": "", ...files };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.slice(1);
    const found = all[path] ?? (await readFile(inProject(path)).catch(() => undefined));
    if (found === undefined) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...found.headers }).end(found.body ?? found);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
