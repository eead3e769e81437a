import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { inProject, root } from "../../scripts/support/paths.js";

describe("the package, installed from its tarball", { timeout: 180_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "occlusion-lab-user-"));
  const inFolder = (path) => join(folder, path);
  const importFromFolder = (path) => import(pathToFileURL(inFolder(path)));
  const command = inFolder("node_modules/.bin/occlusion-lab");

  before(() => {
    const npm = (cwd, ...args) => execFileSync("npm", [...args, "--loglevel=error"], { cwd });
    npm(root, "pack", "--ignore-scripts", "--pack-destination", folder);
    const { name, version } = JSON.parse(readFileSync(inProject("package.json")));
    writeFileSync(inFolder("package.json"), JSON.stringify({ type: "module" }));
    npm(folder, "install", "--offline", "--no-audit", `./${name}-${version}.tgz`);
    for (const file of ["consumer.ts", "element-consumer.ts"])
      copyFileSync(new URL(file, import.meta.url), inFolder(file));
  });
  after(() => rmSync(folder, { recursive: true }));

  async function startServer(test, port) {
    const server = spawn(command, ["--port", port], { cwd: folder });
    test.after(() => server.kill());
    for await (const line of createInterface(server.stdout)) {
      return new URL(/http:\S+/.exec(line)[0]);
    }
    assert.fail("The server ended without printing an address.");
  }

  it("classifies in Node", async () => {
    const { code } = transformSync(readFileSync(inFolder("consumer.ts")), { loader: "ts" });
    writeFileSync(inFolder("plain.js"), code);
    const { label, status } = await importFromFolder("plain.js");
    assert.deepEqual({ label, status }, { label: "saddle", status: "converged" });
  });

  it("classifies after bundling for a browser", async () => {
    const [entry, outfile] = [inFolder("consumer.ts"), inFolder("bundled.js")];
    buildSync({ entryPoints: [entry], outfile, bundle: true, format: "esm", platform: "browser" });
    assert.equal((await importFromFolder("bundled.js")).label, "saddle");
  });

  for (const [file, lib, module, resolution] of [
    ["consumer.ts", "es2022", "nodenext", "nodenext"],
    ["consumer.ts", "es2022", "esnext", "bundler"],
    ["element-consumer.ts", "es2022,dom", "esnext", "bundler"],
  ]) {
    it(`has types that stand alone for ${file} under ${resolution} resolution`, () => {
      const tsc = inProject("node_modules/typescript/bin/tsc");
      const strictly = ["--noEmit", "--strict", "--target", "es2022", "--lib", lib];
      const modules = ["--module", module, "--moduleResolution", resolution];
      const args = [tsc, ...strictly, ...modules, file];
      const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder });
      assert.equal(status, 0, stdout.toString());
    });
  }

  it("exports the element's script, and faces that load", async () => {
    const { resolve } = createRequire(inFolder("package.json"));
    const read = (path) => readFileSync(resolve(`occlusion-lab/${path}`));
    assert.deepEqual(read("occlusion-lab.js"), readFileSync(inProject("dist/occlusion-lab.js")));

    const { Gallery } = await import(pathToFileURL(resolve("occlusion-lab")));
    const load = (path) => Gallery.fromFiles([{ path, bytes: read(`faces/${path}`) }]);
    const [gallery, probes] = [load("gallery.zip"), load("probes.zip")];
    assert.deepEqual([gallery.size, gallery.labels.length, probes.size], [280, 40, 118]);
  });

  it("serves the page on loopback, and no other file", async (test) => {
    const address = await startServer(test, "0");
    assert.equal(address.hostname, "127.0.0.1");
    const page = await fetch(address);
    assert.match(page.headers.get("content-type"), /^text\/html/);
    assert.ok((await page.text()) === readFileSync(inProject("dist/index.html"), "utf8"));
    assert.equal((await fetch(new URL("package.json", address))).status, 404);
  });

  it("moves to a free port when its own is busy", async (test) => {
    const occupant = createServer().listen(0, "127.0.0.1");
    test.after(() => occupant.close());
    await once(occupant, "listening");
    const busyPort = String(occupant.address().port);

    const address = await startServer(test, busyPort);
    assert.notEqual(address.port, busyPort);
    assert.equal((await fetch(address, { method: "HEAD" })).status, 200);
  });

  it("names a bad port", () => {
    const { status, stderr } = spawnSync(command, ["--port", "eighty"], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /port .* "eighty"/);
  });
});
