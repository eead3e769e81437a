import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { LessonPage } from "./lesson-page.js";

const openLab = useBrowser();
/** A host can choose any font, so these tests take one wider than any in common use. */
const WIDEST = { fontScale: 1.2, reducedMotion: "reduce" };
/** Phones, and just above where the layout changes. */
const WIDTHS = [320, 341, 375, 461, 521, 601, 661, 801, 961, 1121, 1280, 1501];

/** Runs in the page. Lists what makes the page, the masthead or a dialog scroll sideways. */
function spills(lab) {
  const boxes = lab.shadowRoot.querySelectorAll(".masthead, dialog[open], dialog[open] > *");
  return [document.documentElement, ...boxes]
    .filter((box) => box.scrollWidth > box.clientWidth && box.clientWidth > 1)
    .map((box) => `${box.className || box.localName} by ${box.scrollWidth - box.clientWidth}`);
}

async function assertFits({ page }, name) {
  const found = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 720 });
    const boxes = await page.locator("occlusion-lab").evaluate(spills);
    found.push(...boxes.map((box) => `${name} at ${width} px: ${box}`));
  }
  assert.deepEqual(found, []);
}

test("every view fits every width in a very wide font", async (t) => {
  const lab = await openLab(t, WIDEST);
  await lab.openWhy();
  await assertFits(lab, "Recognise");
  await lab.tab("Recover").click();
  await lab.page.getByRole("button", { name: /^Settings/ }).click();
  for (const scene of ["One picture", "One person", "A crowd"]) {
    await lab.button(scene).click();
    await assertFits(lab, scene);
  }
  await lab.tab("Measure").click();
  await lab.page.getByRole("row", { name: /^LGA/ }).waitFor();
  await assertFits(lab, "Measure");
});

test("every dialog fits every width in a very wide font", async (t) => {
  const lab = await openLab(t, WIDEST);
  for (const name of ["Choose a face", "Your pictures", "Share"]) {
    await lab.button(name).click();
    await lab.page.getByRole("dialog").waitFor();
    await assertFits(lab, name);
    await lab.page.keyboard.press("Escape");
  }
});

test("every step of the lesson fits every width in a very wide font", async (t) => {
  const lab = await openLab(t, WIDEST);
  for (let step = 1; step <= 8; step++) {
    await new LessonPage(lab).open(step);
    await assertFits(lab, `Step ${step}`);
  }
});

/** Runs in the page. How far a caption's words stay from the nearer side of their card. */
function clearance(caption) {
  const words = document.createRange();
  words.selectNodeContents(caption);
  const text = words.getBoundingClientRect();
  const card = caption.closest(".stage").getBoundingClientRect();
  return Math.min(text.left - card.left, card.right - text.right);
}

test("the reconstruction's caption stays clear of the card's edge on a phone", async (t) => {
  const viewport = { width: 320, height: 720 };
  for (const fontScale of [1, WIDEST.fontScale]) {
    const { page } = await openLab(t, { ...WIDEST, fontScale, viewport });
    const gap = await page.locator('[part="reconstruction"] figcaption').evaluate(clearance);
    assert.ok(gap >= 8, `${gap} px at a font scale of ${fontScale}`);
  }
});
