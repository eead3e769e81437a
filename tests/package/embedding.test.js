import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { toAscii } from "../../scripts/build/embedding.js";
import { inlineScript } from "../../www/inline-script.js";

test("a script made ASCII means the same, in tagged templates too", () => {
  const script = toAscii("((parts) => parts[0])`λ‖𝑥‖₁`");
  assert.match(script, /^[ -~]+$/);
  assert.equal(runInNewContext(script), "λ‖𝑥‖₁");
});

test("an inlined script cannot end its own element", () => {
  const text = "</script></SCRIPT><!-- $& $'";
  const page = inlineScript("<p><!-- occlusion-lab.js --></p>", JSON.stringify(text));
  const [, script] = /^<p><script>(.*)<\/script><\/p>$/.exec(page);
  assert.doesNotMatch(script, /<\/script|<!--/i);
  assert.equal(runInNewContext(script), text);
});

test("a page without the placeholder is refused", () => {
  assert.throws(() => inlineScript("<p></p>", ""), /lacks <!-- occlusion-lab.js -->/);
});
