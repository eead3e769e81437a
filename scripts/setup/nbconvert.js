import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, outputOf, run } from "../support/commands.js";
import { inToolCache } from "../support/paths.js";

const PACKAGES = ["nbconvert==7.18.0", "ipykernel==7.4.0", "numpy", "scipy", "matplotlib"];
const IS_SUITABLE = "import ensurepip, sys; assert sys.version_info >= (3, 10)";

/**
 * A Python that can run and export a notebook and save arrays, or nothing if this machine has none to build on.
 * @returns {string | undefined}
 */
export function ensureNbconvert() {
  const prefix = inToolCache(PACKAGES.join("-").replaceAll("==", "-"));
  const python = join(prefix, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const stamp = join(prefix, "installed");
  if ([stamp, python].every(existsSync)) return python;

  const base = ["python3", "python"].find((name) => outputOf(name, ["-c", IS_SUITABLE]) === "");
  if (!base) return undefined;
  announce(`Installing nbconvert in ${prefix}`);
  run(base, ["-m", "venv", "--clear", prefix]);
  run(python, ["-m", "pip", "install", "--quiet", "--no-compile", ...PACKAGES]);
  writeFileSync(stamp, "");
  return python;
}
