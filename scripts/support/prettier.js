import { runNodeTool } from "./commands.js";

/** @param {"--check" | "--write"} mode */
export function runPrettier(mode) {
  runNodeTool("prettier/bin/prettier.cjs", [mode, "--log-level=warn", "**/*.{js,ts}", "*.json"]);
}
