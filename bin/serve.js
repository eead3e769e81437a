import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const HOST = "127.0.0.1";
const HTML = "text/html; charset=utf-8";
const ROUTES = new Map([
  ["/", { file: "index.html", type: HTML }],
  ["/index.html", { file: "index.html", type: HTML }],
  ["/occlusion-lab.js", { file: "occlusion-lab.js", type: "text/javascript; charset=utf-8" }],
]);

/**
 * Serves the built page on loopback, on any free port if the one preferred is taken.
 * @param {number} preferredPort
 * @returns {Promise<string>} The page's address.
 */
export async function serve(preferredPort) {
  const server = createServer(respond);
  try {
    await once(server.listen(preferredPort, HOST), "listening");
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    console.error(`Port ${preferredPort} is not available; using another.`);
    await once(server.listen(0, HOST), "listening");
  }
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://${HOST}:${port}/`;
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function respond(request, response) {
  const route = ROUTES.get(request.url?.split("?")[0] ?? "/");
  if (!route) {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    return;
  }
  try {
    // Read on each request, so that a reload shows a rebuild.
    const body = await readFile(new URL(`../dist/${route.file}`, import.meta.url));
    response.writeHead(200, { "content-type": route.type, "cache-control": "no-cache" }).end(body);
  } catch {
    response.writeHead(500, { "content-type": "text/plain" });
    response.end(`Could not read dist/${route.file}. Run \`npm run build\`.\n`);
  }
}
