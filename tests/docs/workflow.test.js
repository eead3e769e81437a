import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./pages.js";

/** The first major of each action that does not run on Node 20, which GitHub is retiring. */
const FIRST_ON_NODE_24 = {
  "actions/cache": 5,
  "actions/checkout": 5,
  "actions/deploy-pages": 5,
  "actions/download-artifact": 7,
  "actions/setup-node": 5,
  "actions/upload-artifact": 6,
  "actions/upload-pages-artifact": 5,
};

test("no action of the publishing workflow runs on Node 20", () => {
  const uses = [...read(".github/workflows/publish.yml").matchAll(/uses: (\S+)@v?(\w+)/g)];
  assert.ok(uses.length > 0);
  for (const [, action, major] of uses) {
    assert.ok(Number(major) >= FIRST_ON_NODE_24[action], `${action} is at ${major}`);
  }
});
