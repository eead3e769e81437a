import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["build", "dist", "results", "target"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // These run in a browser, or hand functions to one.
  {
    files: ["benches/page.js", "examples/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["www/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit binds a template's event listeners to their element.
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
);
