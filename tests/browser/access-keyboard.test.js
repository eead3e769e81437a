import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

function surfaceOf({ page }) {
  return page.getByRole("application", { name: "Paint surface" });
}

/** @param {string} keys Their names, with spaces between. */
async function type({ page }, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabTo(lab, target, key = "Tab") {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await type(lab, key);
  }
  assert.fail(`${key} never reaches ${target}`);
}

async function marksOf(lab) {
  return (await lab.state()).marks;
}

test("the keyboard alone paints, and the verdict is spoken once the brush is lifted", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  const [surface, spoken] = [surfaceOf(lab), page.locator(".verdict").getByRole("status")];
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await tabTo(lab, lab.button("Block"));
  await type(lab, "Enter");
  await tabTo(lab, lab.button("Clear"));
  await lab.solve(() => type(lab, "Space"));
  const before = await spoken.textContent();
  assert.match(before, /with 0% covered/);

  await tabTo(lab, surface, "Shift+Tab");
  assert.ok(await surface.locator(".crosshair").isVisible());
  assert.match(await surface.innerText(), /Cursor at 50% across, 50% down. Arrows move/);
  await type(lab, "Shift+ArrowLeft Shift+ArrowLeft Space");
  // The pause lets an answer settle while the brush is still down.
  await lab.solve(() => type(lab, `${"Shift+ArrowRight Shift+ArrowDown ".repeat(4)}ArrowDown`));
  assert.match(await surface.innerText(), /Painting at 70% across, 92% down/);
  assert.equal(await spoken.textContent(), before);

  await type(lab, "Enter");
  assert.deepEqual(await marksOf(lab), [
    { kind: "block", from: [0.3, 0.5], to: [0.7, 0.92], shade: 0 },
  ]);
  const { label } = (await lab.results()).at(-1);
  assert.match(await spoken.textContent(), new RegExp(`with 1[67]% covered: It’s ${label},`));
});

test("every tool paints by keyboard, and Escape abandons its mark", async (t) => {
  const lab = await openLab(t);
  // A dab to the cursor's upper left gives the eraser something to take off.
  await lab.button("Brush").click();
  await lab.drag([0.4, 0.3], [0.4, 0.31]);
  await lab.moveTo([0.5, 0.5]);
  for (const view of ["Recognise", "Recover"]) {
    await lab.tab(view).press("Enter");
    const tools = await lab.page.getByRole("group", { name: "Tool" }).getByRole("button").all();
    assert.ok(tools.length > 5);
    // In Recover only the first, Text, is new.
    for (const tool of view === "Recover" ? tools.slice(0, 1) : tools) {
      await tool.press("Enter");
      await surfaceOf(lab).focus();
      const before = await lab.pixels(lab.canvas);
      await type(lab, "Space Shift+ArrowUp Shift+ArrowUp Shift+ArrowLeft");
      assert.ok((await lab.pixels(lab.canvas)) !== before, await tool.innerText());
      await type(lab, "Escape Shift+ArrowDown Shift+ArrowDown Shift+ArrowRight");
      assert.equal(await lab.pixels(lab.canvas), before);
    }
  }
});

test("leaving the surface keeps the mark, and two taps do what a drag does", async (t) => {
  const lab = await openLab(t, { hasTouch: true });
  await lab.button("Block").click();
  const opening = await marksOf(lab);
  await surfaceOf(lab).focus();
  await type(lab, "Space Tab");
  assert.equal((await marksOf(lab)).length, opening.length + 1);
  await lab.press("Undo");

  await lab.button("Two taps for a drag").click();
  const corners = [0.2, 0.3, 0.8, 0.6];
  for (const corner of [corners.slice(0, 2), corners.slice(2)]) {
    const { x, y } = await lab.locate(corner);
    await lab.page.touchscreen.tap(x, y);
  }
  const added = (await marksOf(lab)).slice(opening.length);
  const tenths = ({ from, to }) => [...from, ...to].map((share) => Number(share.toFixed(1)));
  assert.deepEqual(added.map(tenths), [corners]);
});

test("the host hears every key but those that the focused control uses", async (t) => {
  const lab = await openLab(t);
  const { page } = lab;
  await page.evaluate(() =>
    document.addEventListener("keydown", ({ key, defaultPrevented }) =>
      globalThis.heard.push(defaultPrevented ? `${key}, prevented` : key),
    ),
  );
  const heard = async (control, keys) => {
    await control.focus();
    await page.evaluate(() => (globalThis.heard = []));
    await type(lab, keys);
    return (await page.evaluate(() => globalThis.heard)).join(" ");
  };
  const painting = "ArrowRight Space Escape PageDown n Escape";
  assert.equal(await heard(surfaceOf(lab), painting), "PageDown n Escape");
  assert.equal(await heard(lab.button("Brush"), "Space Enter ArrowRight"), "ArrowRight");
  const size = page.getByRole("slider", { name: "Size" });
  assert.equal(await heard(size, "End ArrowLeft n Escape"), "n Escape");
  assert.equal(await size.inputValue(), "0.59");
  assert.equal(await heard(page.getByLabel("Method", { exact: true }), "Home Escape"), "Escape");
  assert.equal(await heard(lab.button("Choose a face"), "Enter ArrowRight Escape"), "");
  assert.equal(await heard(lab.tab("Recognise"), "ArrowRight PageDown"), "PageDown");
  const text = page.getByLabel("Your text");
  assert.equal(await heard(text, "End Space f ArrowLeft Escape"), "Escape");
  assert.match(await text.inputValue(), / f$/);
});
