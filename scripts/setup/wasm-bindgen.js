import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TaskError, announce, outputOf, run } from "../support/commands.js";
import { inProject, inToolCache } from "../support/paths.js";

/**
 * The wasm-bindgen program, whose version must equal the library's in Cargo.lock.
 * @param {import("./rust.js").Toolchain} toolchain
 * @returns {string}
 */
export function ensureWasmBindgen(toolchain) {
  const lockFile = readFileSync(inProject("Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lockFile)?.[1];
  if (!version) throw new TaskError("Cargo.lock does not list wasm-bindgen.");

  const prefix = inToolCache(`wasm-bindgen-${version}`);
  const cached = join(prefix, "bin/wasm-bindgen");
  const found = [cached, "wasm-bindgen"].find(
    (program) => outputOf(program, ["--version"])?.split(" ")[1] === version,
  );
  if (found) return found;

  announce(`Installing wasm-bindgen ${version} in ${prefix} (once; it takes a few minutes)`);
  // Optimising the tool would cost minutes to save seconds.
  const quickly = ["--debug", "--bin", "wasm-bindgen"];
  const crate = `wasm-bindgen-cli@${version}`;
  run("cargo", ["install", crate, "--locked", "--force", "--root", prefix, ...quickly], {
    env: { ...toolchain.native, CARGO_PROFILE_DEV_DEBUG: "false" },
  });
  return cached;
}
