import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { WASM_TARGET, ensureRust, wasmTargetDir } from "../setup/rust.js";
import { ensureWasmBindgen } from "../setup/wasm-bindgen.js";
import { TaskError, announce, run, runNodeTool } from "../support/commands.js";
import { unlessFresh, writeOutput } from "../support/outputs.js";
import { inProject } from "../support/paths.js";

const MODULE = "occlusion_lab_bg.wasm";
const FILES = ["occlusion_lab.js", "occlusion_lab.d.ts", MODULE];

/** Compiles the crate, and writes the module with its glue to build/wasm. */
export function build() {
  const toolchain = ensureRust();
  const wasmBindgen = ensureWasmBindgen(toolchain);

  announce("Compiling the crate to wasm");
  run("cargo", ["build", "--release", "--lib", "--target", WASM_TARGET], { env: toolchain.wasm });

  const compiled = join(wasmTargetDir, WASM_TARGET, "release/occlusion_lab.wasm");
  const inputs = [compiled, fileURLToPath(import.meta.url)];
  const outputs = FILES.map((file) => inProject("build/wasm", file));
  unlessFresh({ name: "wasm", inputs, outputs }, () => {
    requirePlainSimd(compiled);
    bindAndOptimise(wasmBindgen, compiled);
  });
}

/**
 * Without simd128 the solvers are several times slower; with relaxed SIMD Safari refuses them.
 * @param {string} path
 */
function requirePlainSimd(path) {
  const module = new WebAssembly.Module(readFileSync(path));
  const [section] = WebAssembly.Module.customSections(module, "target_features");
  const features = new TextDecoder().decode(section);
  if (!features.includes("simd128") || features.includes("relaxed-simd")) {
    throw new TaskError("The wasm needs simd128 without relaxed-simd. Check cargo's rustflags.");
  }
}

/**
 * @param {string} wasmBindgen
 * @param {string} compiled
 */
function bindAndOptimise(wasmBindgen, compiled) {
  announce("Binding and optimising the wasm");
  const drafts = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  try {
    const flags = ["--target", "web", "--omit-default-module-path", "--out-dir", drafts];
    run(wasmBindgen, [compiled, ...flags]);
    const module = join(drafts, MODULE);
    // LLVM has done the work for speed; higher levels only lengthen the build.
    runNodeTool("binaryen/bin/wasm-opt", [module, "-O1", "-o", module]);
    for (const file of FILES) {
      writeOutput(inProject("build/wasm", file), readFileSync(join(drafts, file)));
    }
  } finally {
    rmSync(drafts, { recursive: true });
  }
}
