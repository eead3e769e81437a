/** Recognise under real hands: double clicks, held keys, and shortcuts from anywhere. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, pgm, photoOf } from "./pictures-page.js";

const openLab = useBrowser();

test("the arrow keys take a logarithmic slider from end to end", async (t) => {
  const lab = await openLab(t);
  const slider = lab.page.locator('[part="parameter"] input');
  await slider.press("Home");
  const values = await slider.evaluate(async (input) => {
    const [seen, lab] = [[], input.getRootNode().host];
    for (let step = 0; step < 200; step++) {
      input.stepUp();
      input.dispatchEvent(new Event("input"));
      await lab.updateComplete;
      seen.push(lab.parameters.lambda);
    }
    return seen;
  });
  assert.ok(values.every((value, at) => at === 0 || value > values[at - 1]));
});

test("the last face's verdict fades while the next is being solved", async (t) => {
  const lab = await openLab(t);
  const faded = await lab.page.locator("occlusion-lab").evaluate(async (element) => {
    element.probe = 5;
    await element.updateComplete;
    return element.shadowRoot.querySelectorAll(".stale .answer").length;
  });
  assert.equal(faded, 5);
  await lab.settledAfter(1);
  assert.equal(await lab.page.locator(".stale").count(), 0);
});

test("a method keeps its tuning, and Compare says that it has none", async (t) => {
  const lab = await openLab(t);
  await lab.solve(() => lab.page.locator('[part="parameter"] input').press("ArrowRight"));
  const { parameters } = await lab.state();
  await lab.press("SRC");
  assert.deepEqual((await lab.state()).parameters, {});
  assert.match(await lab.page.locator(".compare header").innerText(), /at their defaults/);
  await lab.solve(() => lab.page.getByLabel("Method", { exact: true }).selectOption("msr"));
  assert.deepEqual((await lab.state()).parameters, parameters);
});

test("arrow keys on the closed Add menu add nothing", async (t) => {
  const lab = await openLab(t);
  const { compare } = await lab.state();
  await lab.page.getByLabel("Add a method to compare").press("ArrowDown");
  assert.deepEqual((await lab.state()).compare, compare);
});

test("a double click opens the faces, and chooses one without painting", async (t) => {
  const lab = await openLab(t);
  const { marks } = await lab.state();
  await lab.button("Choose a face").dblclick({ delay: 30 });
  await lab.page.locator("dialog.face-picker[open]").waitFor();
  const { x, y } = await lab.locate([0.5, 0.5]);
  const under = await lab.page.locator(".thumbnails button").evaluateAll(
    (all, { x, y }) => {
      const away = all
        .map((each) => each.getBoundingClientRect())
        .map((box) => Math.hypot(box.x - x, box.y - y));
      return away.indexOf(Math.min(...away));
    },
    { x, y },
  );
  await lab.solve(() => lab.page.locator(".thumbnails button").nth(under).dblclick({ delay: 30 }));
  const state = await lab.state();
  assert.deepEqual([state.probe, state.marks], [under, marks]);
});

test("a double click on “Use it as it is” accepts one photo", async (t) => {
  const pictures = new PicturesPage(await openLab(t));
  const photo = (face, at) => [
    `ann/${at}.pgm`,
    pgm(
      photoOf(face, [
        [0.4, 0.4],
        [0.55, 0.4],
      ]),
    ),
  ];
  await pictures.drop(folderOf(t, Object.fromEntries(facesOf(3).slice(0, 3).map(photo))));
  await pictures.says("3 pictures of");
  for (const tile of await pictures.dialog.locator(".tile").all()) await tile.click();
  await pictures.press("Set the eyes");
  await pictures.lab.button("Use it as it is").dblclick({ delay: 30 });
  assert.match(await pictures.dialog.innerText(), /Photo 2 of 3/);
});

test("Ctrl+Z works after a click on any part of the lab, but not from behind a dialog", async (t) => {
  const lab = await openLab(t);
  await lab.drag([0.2, 0.2], [0.8, 0.2]);
  await lab.button("Choose a face").click();
  await lab.page.keyboard.press("Control+z");
  await lab.page.keyboard.press("Escape");
  assert.equal((await lab.state()).marks.length, 2);
  await lab.page.getByRole("img", { name: "Reconstruction", exact: true }).click();
  await lab.page.keyboard.press("Control+z");
  assert.equal((await lab.state()).marks.length, 1);
});

test("Why gives the test that decided, with its figure", async (t) => {
  const lab = await openLab(t);
  await lab.openWhy();
  const words = () =>
    lab.page.locator('.evidence-grid[aria-busy="false"] .deciding-test').innerText();
  assert.match(await words(), /^Why it is sure: .* \d+\.?\d* times .* 4\.50? is needed/);
  await lab.button("Texture").click();
  await lab.drag([0.01, 0.01], [0.99, 0.56]);
  assert.match(await words(), /^Why it can’t tell: .*\d.* is needed/);
  assert.match(await lab.page.locator(".rivals").innerText(), /Best guess/);
});

test("with the header hidden, a miss opened from Measure has a way back", async (t) => {
  const lab = await openLab(t);
  const state = { view: "measure", hide: ["header"], measure: { methods: ["crc"] } };
  await lab.page
    .locator("occlusion-lab")
    .evaluate((element, state) => (element.state = state), state);
  await lab.page.locator(".figures td button").last().click();
  await lab.button("Back to the chart").click();
  await lab.page.locator(".measure").waitFor();
  assert.equal((await lab.state()).method, "msr");
});
