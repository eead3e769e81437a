import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { TaskError, announce, outputOf, run } from "../support/commands.js";
import { inProject, inToolCache } from "../support/paths.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const wasmTargetDir = inProject("target/wasm");
const CONDA_RUST = "1.96.0";

/**
 * The environments in which to run cargo for this machine and for wasm.
 * @typedef {{ native: NodeJS.ProcessEnv, wasm: NodeJS.ProcessEnv }} Toolchain
 */

/** @returns {Toolchain} */
export function ensureRust() {
  const withTarget = findOrInstallWasmTarget();
  /** @type {NodeJS.ProcessEnv} */
  const wasm = { ...withTarget, CARGO_TARGET_DIR: wasmTargetDir };
  // Cargo would use either of these in place of .cargo/config.toml, which turns simd128 on.
  delete wasm.RUSTFLAGS;
  delete wasm.CARGO_ENCODED_RUSTFLAGS;
  return { native: outputOf("cargo", ["--version"]) ? process.env : withTarget, wasm };
}

/** @returns {NodeJS.ProcessEnv} */
function findOrInstallWasmTarget() {
  if (hasWasmTarget(process.env)) return process.env;

  const prefix = inToolCache(`rust-${CONDA_RUST}`);
  const conda = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasWasmTarget(conda)) return conda;

  announce(`Installing Rust's ${WASM_TARGET} target`);
  outputOf("rustup", ["target", "add", WASM_TARGET]);
  if (hasWasmTarget(process.env)) return process.env;

  if (outputOf("micromamba", ["--version"])) {
    announce(
      `rustup could not add it; installing Rust ${CONDA_RUST} from conda-forge in ${prefix}`,
    );
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
    if (hasWasmTarget(conda)) return conda;
  }
  throw new TaskError(
    `The build needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs ` +
      `and run \`rustup target add ${WASM_TARGET}\`, or put micromamba on the PATH.`,
  );
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
    env,
  });
  return libraries !== undefined && existsSync(libraries);
}
