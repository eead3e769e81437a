// `npm run reproduce` builds and runs the experiments' program. `-- --help` lists its options.
import { spawnSync } from "node:child_process";
import { ensureRust } from "./setup/rust.js";
import { TaskError, runTask } from "./support/commands.js";
import { inProject } from "./support/paths.js";

await runTask(() => {
  const program = ["--release", "--features", "reproduce", "--bin", "reproduce"];
  const manifest = ["--manifest-path", inProject("Cargo.toml")];
  const args = ["run", ...manifest, ...program, "--", ...process.argv.slice(2)];
  // npm moves to the project's root, but the user's paths start from where they stood.
  const cwd = process.env.INIT_CWD;
  const { error, status } = spawnSync("cargo", args, {
    cwd,
    env: ensureRust().native,
    stdio: "inherit",
  });
  if (error) throw new TaskError(`Could not run cargo: ${error.message}`);
  process.exitCode = status ?? 1;
});
