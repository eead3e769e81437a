import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../scripts/support/paths.js";
import { PAGES, read } from "./pages.js";

const GIVEN = ["--import", new URL("given.js", import.meta.url).href];

function run(code, flags = []) {
  const options = { cwd: root, input: code, encoding: "utf8" };
  return execFileSync(process.execPath, [...flags, "--input-type=module"], options);
}

function check(code) {
  // It needs a browser, where tests/browser/hosts-examples.test.js runs the example.
  if (code.includes("document.")) return assert.equal(code, read("examples/hosts/bundler/main.js"));
  if (!code.startsWith("import ")) return void run(code, GIVEN);
  // The comments of a whole program are what it prints.
  const promised = Array.from(code.matchAll(/\/\/ (.*)/g), ([, line]) => line);
  assert.deepEqual(run(code).trimEnd().split("\n"), promised);
}

for (const page of PAGES) {
  for (const { 1: code, index, input } of read(page).matchAll(/^```js\n(.*?)^```/gms)) {
    const line = input.slice(0, index).split("\n").length;
    test(`the snippet at ${page}:${line} works`, () => check(code));
  }
}
