import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET, ensureRust } from "../setup/rust.js";
import { TaskError, outputOf } from "../support/commands.js";
import { unlessFresh, writeOutput } from "../support/outputs.js";
import { inProject } from "../support/paths.js";

const BUNDLED_NPM_PACKAGES = ["lit", "lit-element", "lit-html", "@lit/reactive-element"];
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/** @type {Library} */
const FACE_DETECTOR = {
  name: "BlazeFace, from Google's MediaPipe, converted to ONNX",
  version: "0.10.14",
  license: "Apache-2.0",
  folder: inProject("src/gallery/find"),
};

/** Writes dist/NOTICES.txt, since minified script and wasm lose their libraries' licences. */
export function build() {
  const output = inProject("dist/NOTICES.txt");
  const inputs = [inProject("Cargo.lock"), inProject("package-lock.json")];
  unlessFresh({ name: "notices", inputs, outputs: [output] }, () => {
    writeOutput(output, describe([...npmPackages(), ...crates(), FACE_DETECTOR]));
  });
}

/** @returns {Library[]} */
function npmPackages() {
  return BUNDLED_NPM_PACKAGES.map((name) => {
    const folder = inProject("node_modules", name);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/** @returns {Library[]} */
function crates() {
  const env = ensureRust().wasm;
  /** @param {string} args */
  const cargo = (args) => {
    const output = outputOf("cargo", args.split(" "), { env });
    if (output === undefined) throw new TaskError(`Failed: cargo ${args}`);
    return output;
  };
  const tree = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Library & { manifest_path: string, source: string | null })[] }} */
  const { packages } = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`),
  );
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @param {Library[]} libraries */
function describe(libraries) {
  /** @type {Map<string, string[]>} */
  const namesByNotice = new Map();
  for (const { name, folder } of libraries) {
    for (const file of readdirSync(folder, { withFileTypes: true })) {
      if (!file.isFile() || !NOTICE_FILE.test(file.name)) continue;
      const notice = readFileSync(join(folder, file.name), "utf8").trim();
      namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), name]);
    }
  }
  const list = libraries.map(({ name, version, license }) => `${name} ${version}: ${license}`);
  const notices = [...namesByNotice].map(([notice, names]) => `${names.join(", ")}\n\n${notice}`);
  const sections = [`Occlusion Lab's built files include:\n\n${list.join("\n")}`, ...notices];
  return `${sections.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
