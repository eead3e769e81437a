import assert from "node:assert/strict";
import { test } from "node:test";
import { coldSolve, fingerprint } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

test("a dragged stroke changes the residual and fires result before it is released", async (t) => {
  const lab = await openLab(t);
  const [opening] = await lab.results();
  const residual = await lab.pixels(lab.residual);
  await lab.moveTo([0.2, 0.1]);
  await lab.page.mouse.down();
  await lab.moveTo([0.8, 0.15], 10);
  await lab.page.waitForFunction(() => globalThis.results.length > 1);
  assert.notEqual(await lab.pixels(lab.residual), residual);
  assert.ok((await lab.results()).at(-1).covered > opening.covered);
});

test("the last stroke's answer is that of a cold solve", async (t) => {
  const lab = await openLab(t);
  await lab.drag([0.1, 0.1], [0.9, 0.2]);
  const result = await lab.drag([0.2, 0.9], [0.5, 0.6]);
  assert.equal(result.status, "converged");
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(await lab.state())));
});

test("every tool leaves its own mark, dragged or tapped", async (t) => {
  const lab = await openLab(t);
  await lab.press("Clear");
  const bare = await lab.pixels(lab.canvas);
  const others = ["Block", "Bar", "Sunglasses", "Scarf", "Texture", "Noise", "Shadow"];
  for (const tool of ["Brush", ...others]) {
    await lab.button(tool).click();
    for (const end of [
      [0.7, 0.6],
      [0.3, 0.4],
    ]) {
      const { covered } = await lab.drag([0.3, 0.4], end);
      assert.ok(covered > 0, `${tool} covered nothing`);
      assert.notEqual(await lab.pixels(lab.canvas), bare, `${tool} drew nothing`);
      const kinds = (await lab.state()).marks.map(({ kind }) => kind);
      assert.deepEqual(kinds, [tool === "Brush" ? "stroke" : tool.toLowerCase()]);
      await lab.press("Undo");
    }
  }
});

test("size and shade set the brush, and the eraser takes paint off", async (t) => {
  const lab = await openLab(t);
  await lab.press("Clear");
  await lab.page.getByRole("slider", { name: "Size" }).fill("0.4");
  await lab.page.getByRole("slider", { name: "Shade" }).fill("255");
  const painted = await lab.drag([0.2, 0.5], [0.8, 0.5]);
  const [{ size, shade }] = (await lab.state()).marks;
  assert.deepEqual({ size, shade }, { size: 0.4, shade: 255 });
  await lab.button("Eraser").click();
  assert.ok((await lab.drag([0.5, 0.2], [0.5, 0.8])).covered < painted.covered);
});

test("undo and redo walk through strokes and clears, by button and by key", async (t) => {
  const lab = await openLab(t);
  const face = () => lab.pixels(lab.canvas);
  const key = (keys) => lab.solve(() => lab.page.keyboard.press(keys));
  const opening = await face();
  await lab.drag([0.2, 0.1], [0.8, 0.1]);
  const painted = await face();
  await key("Control+z");
  assert.equal(await face(), opening);
  await key("Control+Shift+z");
  assert.equal(await face(), painted);

  assert.equal((await lab.press("Clear")).covered, 0);
  await lab.press("Undo");
  assert.equal(await face(), painted);
  assert.equal((await lab.press("Redo")).covered, 0);
  assert.ok(await lab.button("Redo").isDisabled());

  await lab.page.evaluate(() => document.activeElement.blur());
  await lab.page.keyboard.press("Control+z");
  assert.deepEqual((await lab.state()).marks, [], "the shortcut worked from outside the lab");
});

test("a stroke released off the face ends there", async (t) => {
  const lab = await openLab(t);
  await lab.drag([0.5, 0.1], [1.5, 0.1]);
  const { marks } = await lab.state();
  await lab.moveTo([0.5, 0.9], 5);
  assert.deepEqual((await lab.state()).marks, marks);
});

test("a finger paints without scrolling, and a second finger is ignored", async (t) => {
  const lab = await openLab(t, { hasTouch: true, viewport: { width: 375, height: 667 } });
  await lab.press("Clear");
  await lab.page.evaluate(() => scrollTo(0, 0));
  const device = await lab.page.context().newCDPSession(lab.page);
  const touch = async (type, ...points) => {
    const touchPoints = await Promise.all(
      points.map(async (point, id) => ({ id, ...(await lab.locate(point)) })),
    );
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await lab.solve(async () => {
    await touch("touchStart", [0.2, 0.9]);
    await touch("touchMove", [0.2, 0.5]);
    await touch("touchStart", [0.2, 0.5], [0.8, 0.5]);
    await touch("touchMove", [0.2, 0.1], [0.8, 0.2]);
    await touch("touchEnd");
  });
  const { marks } = await lab.state();
  assert.equal(marks.length, 1);
  assert.ok(marks[0].points.every(([x]) => x < 0.3));
  assert.ok(marks[0].points.at(-1)[1] < 0.2);
  assert.equal(await lab.page.evaluate(() => scrollY), 0);
});

test("a pen paints", async (t) => {
  const lab = await openLab(t);
  await lab.press("Clear");
  const device = await lab.page.context().newCDPSession(lab.page);
  const pen = async (type, point) =>
    device.send("Input.dispatchMouseEvent", {
      type,
      pointerType: "pen",
      button: "left",
      clickCount: 1,
      ...(await lab.locate(point)),
    });
  const { covered } = await lab.solve(async () => {
    await pen("mousePressed", [0.1, 0.5]);
    await pen("mouseMoved", [0.9, 0.5]);
    await pen("mouseReleased", [0.9, 0.5]);
  });
  assert.ok(covered > 0.1);
});

test("a drag from the face's very corner paints, and selects no text", async (t) => {
  const lab = await openLab(t);
  await lab.press("Clear");
  await lab.button("Block").click();
  assert.ok((await lab.drag([0.001, 0.001], [1.2, 0.5])).covered > 0.4);
  assert.equal(await lab.page.evaluate(() => getSelection().toString()), "");
});
