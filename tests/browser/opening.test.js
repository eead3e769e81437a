import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, useBrowser } from "./lab-page.js";

const open = useBrowser();
const openLab = (t, options) => open(t, { url: PAGE, ...options });

test("opens from disk on a covered face, solved, with no request and no focus taken", async (t) => {
  const lab = await openLab(t);
  const [result] = await lab.results();
  assert.equal(result.method, "msr");
  assert.equal(result.label, result.truth);
  assert.ok(result.confident);
  assert.ok(result.covered > 0.1 && result.covered < 0.7);
  assert.match(await lab.verdict.innerText(), new RegExp(`${result.truth}\\s+Right`));
  assert.deepEqual(
    lab.requests.filter((url) => !/^(blob|data):/.test(url)),
    [lab.page.url()],
  );
  assert.equal(await lab.page.evaluate(() => document.activeElement.localName), "body");
});

test("there is nothing to scroll for at 1280 × 720", async (t) => {
  const { page } = await openLab(t);
  const size = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  assert.deepEqual(size, [1280, 720]);
});

test("at 375 × 667 the face, residual and verdict are in view together", async (t) => {
  const lab = await openLab(t, { viewport: { width: 375, height: 667 } });
  for (const part of [
    lab.canvas,
    lab.residual,
    lab.verdict,
    lab.page.locator(".restored canvas"),
  ]) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 375 && y + height <= 667, `${part} is cut off`);
    assert.ok(width >= 80, `${part} is too small`);
  }
});

test("nothing overflows sideways at any width", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  for (const width of [320, 375, 620, 830, 1020, 1250]) {
    await lab.page.setViewportSize({ width, height: 700 });
    assert.equal(await lab.page.locator("html").evaluate((root) => root.scrollWidth), width);
  }
});

test("a thumbnail or a shuffle changes the face and keeps the marks", async (t) => {
  const lab = await openLab(t);
  const { marks } = await lab.state();
  await lab.button("Choose a face").click();
  const picked = await lab.solve(() => lab.button("Person 40").last().click());
  assert.equal(picked.truth, "Person 40");
  assert.equal(await lab.page.getByRole("dialog").count(), 0);

  const face = await lab.pixels(lab.canvas);
  await lab.press("Shuffle");
  assert.notEqual(await lab.pixels(lab.canvas), face);
  assert.deepEqual((await lab.state()).marks, marks);
});
