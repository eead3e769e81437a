import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { inProject } from "../../scripts/support/paths.js";
import { PAGES, read } from "./pages.js";

/** As GitHub makes them. */
function anchorsOf(page) {
  return Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("the docs' links and paths lead somewhere", () => {
  const broken = [];
  for (const page of PAGES) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const path = file ? posix.join(page, "..", file) : page;
      const leads = existsSync(inProject(path)) && (!anchor || anchorsOf(path).includes(anchor));
      if (!leads) broken.push(`${page}: ${link}`);
    }
    for (const [, path] of read(page).matchAll(/`((?:src|www|tests|benches)\/[\w./-]+)`/g)) {
      if (!existsSync(inProject(path))) broken.push(`${page}: ${path}`);
    }
  }
  assert.deepEqual(broken, []);
});
