import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn, read } from "./pages.js";

const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const LAYERS = captures(read("docs/architecture.md"), /^\| `((?:www|src)\/[\w/]*\w)/gm);

function depthOf(path) {
  const depth = LAYERS.findIndex((layer) => new RegExp(`^${layer}\\b`).test(path));
  assert.ok(depth >= 0, `${path} is not in the layout of docs/architecture.md`);
  return depth;
}

function importsAmong(files, importsOf) {
  const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  assert.ok(imports.length > files.length / 2, "too few imports were found");
  return imports;
}

const upward = (imports) => imports.filter(([file, target]) => depthOf(target) < depthOf(file));

const PAGE_IMPORTS = importsAmong(filesIn("www", ".ts"), (file) =>
  captures(read(file), /from "(\.[^"]+)\.js"/g)
    .map((path) => posix.join(file, "..", `${path}.ts`))
    .filter((path) => /^www\/(?!inline)/.test(path)),
);

/** The two files or folders, side by side in one folder, that an import joins. */
function siblings(paths) {
  const [from, to] = paths.map((path) => path.split("/"));
  const length = from.findIndex((name, at) => name !== to[at]) + 1;
  return [from, to].map((names) => names.slice(0, length).join("/"));
}

test("the page's imports point down the layout", () => {
  assert.deepEqual(upward(PAGE_IMPORTS), []);
});

test("no view imports another", () => {
  const between = PAGE_IMPORTS.map(siblings).filter(([from]) => /views\/\w+$/.test(from));
  assert.deepEqual(between, []);
});

test("no files or folders of the page import one another in a cycle", () => {
  let edges = PAGE_IMPORTS.map(siblings);
  for (let before; edges.length !== before;) {
    before = edges.length;
    const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([from, to]) => targets.has(from) && sources.has(to));
  }
  assert.deepEqual(edges, []);
});

test("the crate's imports point down the layout", () => {
  const root = read("src/lib.rs");
  const moduleOf = (name) => new RegExp(`pub use (\\w+)::.*\\b${name}\\b`).exec(root)?.[1] ?? name;
  // The program is a crate of its own, which the library cannot import.
  const library = filesIn("src", ".rs").filter((file) => !/^src\/(bin|lib)\b/.test(file));
  const imports = importsAmong(library, (file) =>
    captures(read(file).replace(/\/\/.*/g, ""), /\bcrate::(\{[^}]*|\w+)/g)
      .flatMap((names) => captures(names, /(?:^|[{,])\s*(\w+)/g))
      .map((name) => `src/${moduleOf(name)}`),
  );
  assert.deepEqual(upward(imports), []);
});
