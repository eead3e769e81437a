import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cutToRank,
  paint,
  recover,
  recoveryMethods,
  relativeError,
  samplePictures,
} from "../../dist/api.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();

async function openRecover(t, scene = "One picture") {
  const lab = await openLab(t);
  await lab.tab("Recover").click();
  await lab.button(scene).click();
  return lab;
}

/** What a method's card says. */
async function card({ page }, method) {
  const read = (part) => page.locator(`.method-cards [data-method=${method}] ${part}`).innerText();
  const error = parseFloat((await read(".error")).replace("<", "")) / 100;
  return { error, rank: Number(await read(".rank")), standing: await read(".standing") };
}

async function marksOf(lab, scene) {
  return (await lab.state()).recover.paint[scene].marks;
}

test("the opening text comes off, and each card's figures are the API's", async (t) => {
  const lab = await openRecover(t);
  await lab.finished();
  const original = cutToRank(samplePictures()[0].image, 10);
  const damaged = paint(original, await marksOf(lab, "picture")).picture;
  for (const { name } of recoveryMethods().filter(({ featured }) => featured)) {
    const { lowRank, rank, iterations } = recover(damaged, {
      method: name,
      ...(name === "pca" && { rank: 10 }),
    });
    const shown = await card(lab, name);
    assert.equal(shown.rank, rank);
    assert.equal(
      shown.standing,
      iterations > 1 ? `Converged in ${iterations} steps` : "Solved in one step",
    );
    assert.ok(Math.abs(shown.error - relativeError(lowRank, original)) < 0.05 * shown.error + 1e-6);
  }
  assert.ok((await card(lab, "schatten")).error < 1e-3);

  await lab.page.getByLabel("Cut to rank").fill("4");
  await lab.finished();
  assert.equal((await card(lab, "schatten")).rank, 4);
});

test("a ring from the default brush comes off each built-in picture", async (t) => {
  const lab = await openRecover(t);
  await lab.button("Clear").click();
  await lab.button("Brush").click();
  const turns = Array.from({ length: 25 }, (_, at) => (at * Math.PI) / 12);
  await lab.stroke(...turns.map((turn) => [0.5 + Math.cos(turn) / 4, 0.5 + Math.sin(turn) / 4]));
  for (const { title } of samplePictures()) {
    await lab.page.getByLabel("Picture", { exact: true }).selectOption(title);
    await lab.finished();
    assert.ok((await card(lab, "schatten")).error < 0.03, title);
    assert.equal(await lab.page.locator(".leftover").count(), 0, title);
  }
});

test("the page says why a mark cannot come off", async (t) => {
  const lab = await openRecover(t);
  await lab.button("Clear").click();
  await lab.button("Brush").click();
  await lab.stroke([0.001, 0.5], [0.999, 0.5]);
  await lab.finished();
  assert.match(await lab.page.locator(".leftover").innerText(), /covered from end to end/);
});

test("typing shows at once, stays text, and is undone as one, in its own scene only", async (t) => {
  const lab = await openRecover(t);
  const [opening, pixels] = [await lab.state(), await lab.pixels(lab.canvas)];
  const field = lab.page.getByLabel("Your text");
  const text = "<img src=x> 字🙂";
  await field.clear();
  await field.pressSequentially(text);
  assert.deepEqual(
    (await marksOf(lab, "picture")).map((mark) => mark.text),
    [text],
  );
  assert.notEqual(await lab.pixels(lab.canvas), pixels);
  assert.equal(await lab.page.locator("img").count(), 0);
  assert.match(await lab.page.locator(".hint").innerText(), /The font has no 字 🙂/);

  await lab.button("One person").click();
  await lab.stroke([0.1, 0.5], [0.9, 0.5]);
  await lab.button("One picture").click();
  await lab.button("Undo").click();
  assert.equal(await lab.pixels(lab.canvas), pixels);
  assert.equal(await field.inputValue(), opening.recover.paint.picture.toolSettings.text);
  assert.equal((await marksOf(lab, "faces")).at(-1).kind, "stroke");
  assert.deepEqual((await lab.state()).marks, opening.marks);
});

test("a solve shows its steps, keeps them when cancelled, and restarts on a stroke", async (t) => {
  const lab = await openRecover(t);
  const recovered = lab.page.getByRole("img", { name: "Recovered", exact: true });
  // Pressed from inside the page, so that the solve cannot finish first.
  await lab.page.waitForFunction(() => {
    const root = document.querySelector("occlusion-lab").shadowRoot;
    const underWay = root
      .querySelector("[data-method=schatten] .standing")
      .textContent.includes("Step");
    if (underWay) root.querySelector(".run button").click();
    return underWay;
  });
  await lab.status("Cancelled").waitFor();
  const [early, pixels] = [await card(lab, "schatten"), await lab.pixels(recovered)];
  assert.match(early.standing, /^Step \d+$/);

  await lab.button("Share").click();
  await lab.page.getByText("The run was cancelled").first().waitFor();
  await lab.page.keyboard.press("Escape");

  await lab.tab("Recognise").click();
  await lab.press("Clear");
  await lab.tab("Recover").click();
  assert.deepEqual(await card(lab, "schatten"), early);

  await lab.button("Noise").click();
  await lab.stroke([0.1, 0.8], [0.4, 0.95]);
  await lab.finished();
  assert.ok((await card(lab, "schatten")).error < early.error);
  assert.notEqual(await lab.pixels(recovered), pixels);
});

test("a person's faces come back, and a parameter reaches only its own method", async (t) => {
  const lab = await openRecover(t, "One person");
  await lab.finished();
  const [after, before] = (await lab.page.locator(".status").innerText()).match(/[\d.]+/g);
  assert.ok(Number(after) < 0.8 * Number(before), `${after} from ${before}`);

  const [rpca, pca] = [await card(lab, "rpca"), await card(lab, "pca")];
  await lab.page.getByRole("button", { name: /^Settings/ }).click();
  await lab.button("Automatic λ").click();
  await lab.finished();
  assert.ok((await card(lab, "rpca")).error > 1.2 * rpca.error);
  assert.deepEqual(await card(lab, "pca"), pca);

  await lab.page.getByLabel("Method", { exact: true }).selectOption("lrr");
  await lab.finished();
  assert.match((await card(lab, "lrr")).standing, /converged/i);
});

test("cleaning sorts a crowd better, and every face is in one cluster", async (t) => {
  const lab = await openRecover(t, "A crowd");
  const { page } = lab;
  await lab.finished();
  const [asTheyAre, cleaned] = (await page.locator(".accuracy b").allInnerTexts()).map(parseFloat);
  assert.ok(cleaned > asTheyAre + 20, `${cleaned} against ${asTheyAre}`);

  await page.getByRole("slider", { name: "People" }).fill("3");
  await lab.finished();
  const side = page.getByRole("region", { name: /^Cleaned by/ });
  assert.equal(await side.getByRole("list").count(), 3);
  assert.equal(await side.getByRole("listitem").count(), 18);
  assert.equal(await side.getByLabel("Affinity matrix").evaluate(({ width }) => width), 18);
});

test("told where the paint is, robust PCA takes off a ring that it otherwise keeps", async (t) => {
  const lab = await openRecover(t);
  await lab.button("Clear").click();
  await lab.button("Brush").click();
  await lab.stroke([0.2, 0.3], [0.7, 0.4], [0.3, 0.8]);
  await lab.finished();
  const blind = await card(lab, "rpca");
  await lab.page.getByLabel("Tell it where the paint is").check();
  await lab.finished();
  const told = await card(lab, "rpca");
  assert.ok(told.error < blind.error / 2, `${told.error} against ${blind.error}`);
});

test("a gallery face can be the picture", async (t) => {
  const lab = await openRecover(t);
  await lab.button("Clear").click();
  await lab.page.getByLabel("Picture", { exact: true }).selectOption("Person 2");
  await lab.finished();
  assert.ok(await lab.canvas.evaluate(({ width, height }) => height > width && width > 100));
  assert.equal((await card(lab, "schatten")).rank, 10);
});

test("every scene fits every width", async (t) => {
  const lab = await openRecover(t);
  const root = lab.page.locator("html");
  assert.equal(await root.evaluate(({ scrollHeight }) => scrollHeight), 720);
  for (const scene of ["One picture", "A video", "One person", "A crowd", "A matrix"]) {
    await lab.button(scene).click();
    for (const width of [320, 375, 570, 620, 830, 1020]) {
      await lab.page.setViewportSize({ width, height: 700 });
      assert.equal(await root.evaluate(({ scrollWidth }) => scrollWidth), width, scene);
    }
  }
});
