// `npm test` builds, lints and tests. `npm test -- eslint tsc` runs those checks alone, unbuilt.
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { build } from "./build/stages.js";
import { ensureNbconvert } from "./setup/nbconvert.js";
import { ensureNodeModules } from "./setup/node-modules.js";
import { WASM_TARGET, ensureRust } from "./setup/rust.js";
import { TaskError, announce, run, runNodeTool, runTask } from "./support/commands.js";
import { findFirefox } from "./support/browsers.js";
import { inProject } from "./support/paths.js";
import { runPrettier } from "./support/prettier.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];

/** Said last, where it is seen. @type {string[]} */
const skipped = [];

/** @type {Record<string, (rust: import("./setup/rust.js").Toolchain) => void>} */
const CHECKS = {
  rustfmt: (rust) => run("cargo", ["fmt", "--check"], { env: rust.native }),
  clippy: (rust) => {
    run("cargo", ["clippy", "--all-targets", "--all-features", ...DENY_WARNINGS], {
      env: rust.native,
    });
    run("cargo", ["clippy", "--lib", "--target", WASM_TARGET, ...DENY_WARNINGS], {
      env: rust.wasm,
    });
  },
  rustdoc: (rust) =>
    run("cargo", ["doc", "--no-deps"], { env: { ...rust.native, RUSTDOCFLAGS: "-D warnings" } }),
  prettier: () => runPrettier("--check"),
  eslint: () => runNodeTool("eslint/bin/eslint.js", ["--max-warnings=0"]),
  tsc: () => {
    runNodeTool("typescript/bin/tsc", ["--project", "tsconfig.json"]);
    runNodeTool("typescript/bin/tsc", ["--project", "tsconfig.node.json"]);
  },
  // Uncaptured, or a test could not say that it skipped itself.
  rust: (rust) =>
    run("cargo", ["test", "--all-features", "--", "--nocapture"], {
      env: rust.native,
      stdio: "inherit",
    }),
  node: () => {
    if (!findFirefox()) skipped.push("Found no Firefox, so its test was skipped.");
    if (!ensureNbconvert()) {
      skipped.push("Found no Python 3.10 or later with venv, so the notebook's test was skipped.");
    }
    // One more than its default, since browser tests spend much of their time waiting.
    const flags = [
      "--test",
      "--test-reporter=spec",
      `--test-concurrency=${availableParallelism()}`,
    ];
    run(process.execPath, [...flags, ...nodeTests()], { stdio: "inherit" });
  },
};

/** Node 20's runner takes no patterns. */
function nodeTests() {
  return readdirSync(inProject("tests"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".test.js"))
    .map((path) => join("tests", path))
    .sort();
}

/** A mistyped folder must fail, not pass as skipped tests. */
function resolveDataFolder() {
  const setting = process.env.OCCLUSION_LAB_DATA;
  if (!setting) {
    delete process.env.OCCLUSION_LAB_DATA;
  } else if (existsSync(setting)) {
    process.env.OCCLUSION_LAB_DATA = resolve(setting);
  } else {
    throw new TaskError(`OCCLUSION_LAB_DATA is set to "${setting}", which does not exist.`);
  }
}

/**
 * Carries on after a failure, so that one run shows all that is wrong.
 * @param {string[]} names
 * @returns {string[]} The checks that failed.
 */
function runChecks(names) {
  const rust = ensureRust();
  const failed = [];
  for (const name of names) {
    announce(`Checking: ${name}`);
    try {
      CHECKS[name](rust);
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  return failed;
}

await runTask(async () => {
  const [only, all] = [process.argv.slice(2), Object.keys(CHECKS)];
  const unknown = only.find((name) => !all.includes(name));
  if (unknown) throw new TaskError(`No check "${unknown}". Choose from ${all.join(", ")}.`);

  resolveDataFolder();
  if (only.length === 0) await build();
  else ensureNodeModules();

  const names = only.length === 0 ? all : only;
  const failed = runChecks(names);
  if (!process.env.OCCLUSION_LAB_DATA) {
    announce("OCCLUSION_LAB_DATA is not set, so tests that need the data sets were skipped.");
  }
  skipped.forEach(announce);
  if (failed.length > 0) throw new TaskError(`Failed checks: ${failed.join(", ")}`);
  announce(`Passed: ${names.join(", ")}`);
});
