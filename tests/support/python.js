import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureNbconvert } from "../../scripts/setup/nbconvert.js";

const PRELUDE = "import numpy as np\nfrom scipy.io import savemat\n";

/** Python with NumPy and SciPy, in a folder of the test's own. Without one, it skips the test. */
export function pythonFor(t) {
  const python = ensureNbconvert();
  if (!python) return t.skip("needs Python 3.10 or later, with venv");
  const cwd = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const run = (...args) => execFileSync(python, args, { cwd, encoding: "utf8", stdio: "pipe" });
  return {
    run,
    script: (code) => run("-c", PRELUDE + code),
    path: (name) => join(cwd, name),
    file: (path, layout) => ({ path, bytes: readFileSync(join(cwd, path)), layout }),
  };
}
