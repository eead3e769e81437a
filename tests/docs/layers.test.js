import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn, read } from "./pages.js";

const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const LAYERS = captures(read("docs/architecture.md"), /^\| `((?:www|src)\/\w+)/gm);

function depthOf(path) {
  const depth = LAYERS.indexOf(/^\w+\/\w+/.exec(path)[0]);
  assert.ok(depth >= 0, `${path} is not in the layout of docs/architecture.md`);
  return depth;
}

function assertDownward(files, importsOf) {
  const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  assert.ok(imports.length > files.length / 2, "too few imports were found");
  assert.deepEqual(
    imports.filter(([file, target]) => depthOf(target) < depthOf(file)),
    [],
  );
}

test("the page's imports point down the layout", () => {
  assertDownward(filesIn("www", ".ts"), (file) =>
    captures(read(file), /from "(\.[^"]+)"/g)
      .map((path) => posix.join(file, "..", path))
      .filter((path) => /^www\/(?!inline)/.test(path)),
  );
});

test("the crate's imports point down the layout", () => {
  const root = read("src/lib.rs");
  const moduleOf = (name) => new RegExp(`pub use (\\w+)::.*\\b${name}\\b`).exec(root)?.[1] ?? name;
  // The program is a crate of its own, which the library cannot import.
  const library = filesIn("src", ".rs").filter((file) => !/^src\/(bin|lib)\b/.test(file));
  assertDownward(library, (file) =>
    captures(read(file).replace(/\/\/.*/g, ""), /\bcrate::(\{[^}]*|\w+)/g)
      .flatMap((names) => captures(names, /(?:^|[{,])\s*(\w+)/g))
      .map((name) => `src/${moduleOf(name)}`),
  );
});
