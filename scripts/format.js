// `npm run format` rewrites the Rust, JavaScript and TypeScript in the style that `npm test` checks.
import { ensureNodeModules } from "./setup/node-modules.js";
import { ensureRust } from "./setup/rust.js";
import { run, runTask } from "./support/commands.js";
import { runPrettier } from "./support/prettier.js";

await runTask(() => {
  ensureNodeModules();
  run("cargo", ["fmt"], { env: ensureRust().native });
  runPrettier("--write");
});
