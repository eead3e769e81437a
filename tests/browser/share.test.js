import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, pgm, setOf } from "./pictures-page.js";
import { HOSTILE, SharePage, built, sight, site } from "./share-page.js";

const openLab = useBrowser();
const SAVE = "Save as one HTML file";
const WRITING = { kind: "text", text: HOSTILE, at: [0.05, 0.7], size: 0.15, seed: 3 };
const PUBLISHED = {
  "index.html": built("index.html"),
  "occlusion-lab.js": built("occlusion-lab.js"),
};

function change(lab, changes) {
  const assign = (element, changes) => void (element.state = { ...element.state, ...changes });
  return lab.solve(() => lab.page.locator("occlusion-lab").evaluate(assign, changes));
}

async function assertSame(reopened, original) {
  assert.deepEqual(await reopened.state(), await original.state());
  assert.deepEqual(await sight(reopened.page), await sight(original.page));
  assert.deepEqual((await reopened.results()).at(-1), (await original.results()).at(-1));
  new PicturesPage(reopened).assertNothingSent();
}

test("a link reopens to the same pixels and verdict, and from disk says where it works", async (t) => {
  const lab = await openLab(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await change(lab, { probe: 40, marks: [WRITING], method: "src", parameters: { lambda: 0.3 } });
  await lab.drag([0.2, 0.3], [0.8, 0.35]);
  const share = await new SharePage(lab).open();
  await share.says("works only on this machine");
  await share.press("Copy link");
  await share.says("Link copied.");
  await assertSame(await openLab(t, { url: await share.clipboard() }), lab);

  assert.match(await share.text("Script"), /^<script src="occlusion-lab\.js"/);
  const before = await share.text("Link");
  const address = share.dialog.getByLabel("Where the lab’s page is published");
  await address.fill("https://example.edu/lab/?a=1&b=2#old");
  assert.match(await share.text("Link", before), /^https:\/\/example\.edu\/lab\/\?a=1&b=2#lab=/);
  assert.match(await share.text("Iframe"), /\?a=1&amp;b=2#lab=/);
  assert.equal(await share.dialog.locator(".caution").count(), 0);
  for (const [typed, folder] of [
    ["a", "a"],
    ["b/", "b"],
    ["c/index.html", "c"],
    ["v1.2?x", "v1.2"],
  ]) {
    const last = await share.text("Script");
    await address.fill(`https://example.edu/${typed}`);
    const script = await share.text("Script", last);
    assert.ok(script.includes(`"https://example.edu/${folder}/occlusion-lab.js"`), script);
  }
  await address.fill("javascript:alert(1)");
  await share.says("Give the whole address");
  assert.equal(await share.dialog.locator("textarea").count(), 0);
});

test("the snippets work on another site, and hide parts only there", async (t) => {
  const home = await site(t, PUBLISHED);
  const lab = await openLab(t, { url: `${home}index.html` });
  await change(lab, { marks: [WRITING] });
  const share = await new SharePage(lab).open();
  const whole = await share.text("Iframe");
  await share.dialog.getByLabel("Hide the lesson’s answer").check();
  const answerless = await share.text("Iframe", whole);
  await share.press("No header");
  const snippets = [await share.text("Iframe", answerless), await share.text("Script")];
  assert.deepEqual((await lab.state()).hide, []);

  const course = await site(t, { "week.html": `<!doctype html>${snippets.toReversed().join("")}` });
  const host = await openLab(t, { url: `${course}week.html` });
  const expected = { ...(await lab.state()), hide: ["header", "answer"] };
  await host.page.locator("iframe").scrollIntoViewIfNeeded();
  for (const scope of [host.page, host.page.frameLocator("iframe")]) {
    assert.deepEqual(await sight(scope), await sight(lab.page));
    assert.deepEqual(await scope.locator("occlusion-lab").evaluate((it) => it.state), expected);
    assert.equal(await scope.locator('[part="header"]').isVisible(), false);
  }
  assert.equal(await host.page.locator("body > b").count(), 0);
});

test("an embedded element says what to publish for a link, and saves itself", async (t) => {
  const home = await site(t, PUBLISHED);
  const markup = `<script src="${home}occlusion-lab.js"></script><occlusion-lab probe="9"></occlusion-lab>`;
  const lab = await openLab(t, { url: `${await site(t, { "week.html": markup })}week.html` });
  const share = await new SharePage(lab).open();
  assert.ok((await share.text("Script")).includes(`${home}occlusion-lab.js`));
  assert.match(await share.dialog.locator(".caution").innerText(), /Publish its index.html/);
  assert.equal(await lab.button("Copy link").count(), 0);
  await share.dialog.getByLabel("Where the lab’s page is published").fill(`${home}index.html`);
  assert.ok((await share.text("Link")).startsWith(`${home}index.html#lab=`));
  lab.requests.length = 0;
  const { url } = await share.save(t, SAVE);
  share.assertNothingSent();
  await assertSame(await openLab(t, { url }), lab);
});

test("a saved file holds the user's pictures, takes more, and saves itself again", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  const singles = folderOf(t, { "a.pgm": pgm(facesOf(30)[0]), "b.pgm": pgm(facesOf(31)[0]) });
  await pictures.drop(folderOf(t, setOf({ Zed: 6, Bob: 3 })));
  await pictures.nameField("Zed").fill(HOSTILE);
  await lab.page.keyboard.press("Enter");
  await pictures.dialog.getByLabel("Make way for these").check();
  await pictures.use();
  await pictures.drop(join(singles, "a.pgm"));
  await pictures.press(/^Recover it/);
  await lab.page.locator(".recover").waitFor();
  await pictures.drop(join(singles, "b.pgm"));
  await pictures.use(/^Cover faces with it/);
  const answer = await change(lab, { probe: 3, marks: [...(await lab.state()).marks, WRITING] });
  assert.equal(answer.truth, HOSTILE);

  const share = await new SharePage(lab).open();
  await share.says("cannot carry your own pictures");
  await share.says("whoever gets the file gets the pictures");
  const linked = await openLab(t, { url: await share.text("Link") });
  assert.equal(await linked.page.locator(".complaint").count(), 0);
  const { probe, tool, recover } = await linked.state();
  assert.deepEqual([probe, tool, recover.picture.source], [22, "photo", null]);

  assert.equal(await share.warnsOnLeaving(), true);
  const file = await share.save(t, SAVE);
  assert.equal(await share.warnsOnLeaving(), false);
  const saved = await openLab(t, { url: file.url });
  await assertSame(saved, lab);
  assert.ok((await saved.verdict.innerText()).includes(HOSTILE));

  const again = await new SharePage(saved).open();
  await again.says("lead to this page, which holds your pictures");
  await assertSame(await openLab(t, { url: await again.text("Link") }), lab);
  const second = await again.save(t, SAVE);
  assert.ok(second.bytes.equals(file.bytes));
  await assertSame(await openLab(t, { url: second.url }), lab);

  await Promise.all([share.press("Close"), again.press("Close")]);
  const theirs = new PicturesPage(saved);
  await saved.button("Your pictures").click();
  await theirs.says("20 pictures of 2 people");
  assert.equal(await theirs.warnsOnLeaving(), false);
  await theirs.drop(folderOf(t, setOf({ Cy: 5, Dee: 7 })));
  await theirs.says("40 pictures of 4 people");
  await theirs.use();
  assert.equal(await theirs.warnsOnLeaving(), true);
  const subjects = [];
  for (const each of [lab, saved]) {
    await each.tab("Recover").click();
    subjects.push(await each.pixels(each.page.locator('.recover [part="canvas"]')));
  }
  assert.equal(subjects[0], subjects[1]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the dialog works by keyboard at 320 px, and passes axe when ${colorScheme}`, async (t) => {
    const lab = await openLab(t, { colorScheme, viewport: { width: 320, height: 640 } });
    const share = new SharePage(lab);
    await lab.button("Share").press("Enter");
    await share.dialog.getByText("Choose part by part").press("Enter");
    await share.dialog.getByLabel("The footer").press("Space");
    await share.says("(1 hidden)");
    await share.assertAccessible();
    await lab.page.keyboard.press("Escape");
    await share.dialog.waitFor({ state: "detached" });
    assert.ok(await lab.button("Share").evaluate((button) => button.matches(":focus")));
  });
}

test("a step of the lesson can be shared alone", async (t) => {
  const lab = await openLab(t);
  await lab.tab("Lesson").click();
  const share = await new SharePage(lab).open();
  const whole = await share.text("Script");
  await share.press("This step alone");
  assert.match(await share.text("Script", whole), /"hide":\["header","steps"\]/);
});

test("an audience that is chosen for one view stays with that view", async (t) => {
  const lab = await openLab(t);
  const share = await new SharePage(lab).open();
  await share.press("Paint surface and verdict");
  await share.press("Close");
  await lab.tab("Lesson").click();
  await share.open();
  assert.equal(await lab.button("Everything").getAttribute("aria-pressed"), "true");
  assert.doesNotMatch(await share.dialog.locator("summary").innerText(), /hidden/);
});
