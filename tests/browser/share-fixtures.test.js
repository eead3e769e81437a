/** Links and files that users keep. Every release must open them. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { PicturesPage } from "./pictures-page.js";
import { HOSTILE, built, site } from "./share-page.js";

const openLab = useBrowser();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** A later release may add keys, at any depth, but not change these. */
function assertHolds(actual, kept, path = "state") {
  const isRecord = kept?.constructor === Object && Object.keys(kept).length > 0;
  if (!isRecord) return assert.deepEqual(actual, kept, `${path} has changed`);
  for (const key of Object.keys(kept)) assertHolds(actual?.[key], kept[key], `${path}.${key}`);
}

async function openSaved(t, element) {
  const page = `<!doctype html>${element}<script src="occlusion-lab.js"></script>`;
  const home = await site(t, { "saved.html": page, "occlusion-lab.js": built("occlusion-lab.js") });
  return openLab(t, { url: `${home}saved.html` });
}

for (const { name, link, state, label } of JSON.parse(fixture("links-v1.json"))) {
  test(`a link of version 1 with ${name} opens as it did`, async (t) => {
    const lab = await openLab(t);
    const element = lab.page.locator("occlusion-lab");
    await lab.page.goto("about:blank");
    await lab.page.goto(new URL(`../../dist/index.html${link}`, import.meta.url).href);
    await lab.button("Share").waitFor();
    assert.equal(await lab.page.locator(".complaint").count(), 0);
    assertHolds(await lab.state(), { ...state, version: 2, faces: "snapshots" });
    await element.evaluate((it) => void (it.view = "recognise"));
    assert.equal((await lab.settledAfter(0)).label, label);
  });
}

test("a page saved in version 1 opens with its pictures", async (t) => {
  const lab = await openSaved(t, fixture("saved-v1.html"));
  const { label, truth, method } = (await lab.results()).at(-1);
  assert.deepEqual([label, truth, method], [HOSTILE, HOSTILE, "src"]);
  const corners = await lab.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [canvas.width, canvas.height, data[0], data.at(-4)];
  });
  // The occluder is a flat 250, over the top left corner.
  assert.deepEqual(corners, [12, 16, 250, 195]);
  await lab.tab("Recover").click();
  const subject = lab.page.locator('.recover [part="canvas"]');
  assert.deepEqual(await subject.evaluate(({ width, height }) => [width, height]), [20, 10]);
  await lab.button("Your pictures").click();
  await new PicturesPage(lab).says("5 pictures of 2 people");
});

test("a saved page whose pictures are damaged says so, and opens the usual lab", async (t) => {
  const torn = fixture("saved-v1.html").replace(/[\w+/=]{400}(?=<\/script><\/occl)/, "");
  const lab = await openSaved(t, torn);
  assert.match(await lab.page.getByRole("alert").innerText(), /pictures in this file could not/);
});
