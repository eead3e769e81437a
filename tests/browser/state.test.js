import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { coldSolve, fingerprint } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";

const openLab = useBrowser();
const PAGE = new URL("../../dist/index.html", import.meta.url).href;
const codeOf = (state) => deflateSync(JSON.stringify(state)).toString("base64url");
const BLOCK = { kind: "block", from: [0, 0], to: [0.4, 0.4], shade: 9 };
const STATE = { version: 1, probe: 7, method: "nmr", parameters: { lambda: 0.1 }, marks: [BLOCK] };

/** Puts new markup in the place of the page's lab. */
function replaceLab(lab, markup) {
  return lab.solve(() =>
    lab.page.locator("main").evaluate((main, markup) => void (main.innerHTML = markup), markup),
  );
}

test("what was painted comes back from the address, the markup and the property", async (t) => {
  const lab = await openLab(t);
  const element = lab.page.locator("occlusion-lab");
  const result = await lab.drag([0.1, 0.2], [0.9, 0.3]);
  const state = await lab.state();
  await lab.page.waitForFunction(() => location.hash.length > 100);
  await lab.page.reload();
  assert.deepEqual(await lab.settledAfter(0), result);
  assert.deepEqual(await lab.state(), state);

  await lab.solve(() => element.evaluate((lab) => void (lab.state = {})));
  assert.equal((await lab.state()).marks.length, 1);
  assert.deepEqual(
    await lab.solve(() => element.evaluate((lab, s) => void (lab.state = s), state)),
    result,
  );

  await element.evaluate((lab) => lab.removeAttribute("standalone"));
  const markup = await element.evaluate((lab) => lab.outerHTML);
  await lab.page.evaluate(() => history.replaceState(null, "", "#"));
  assert.deepEqual(await replaceLab(lab, markup), result);
  assert.deepEqual(await lab.state(), state);
});

test("attributes set parts of the state in any order, and follow it", async (t) => {
  const lab = await openLab(t);
  const marks = JSON.stringify([BLOCK]);
  const parts = `parameters='{"lambda":0.1}' method=" NMR" marks='${marks}' probe="7"`;
  const result = await replaceLab(
    lab,
    `<occlusion-lab ${parts} state='{"probe":1}'></occlusion-lab>`,
  );
  assert.deepEqual(fingerprint(result), fingerprint(coldSolve(STATE)));

  const element = lab.page.locator("occlusion-lab");
  await lab.solve(() => element.evaluate((lab) => void (lab.method = "src")));
  assert.equal(await element.getAttribute("method"), "src");
  assert.equal(await element.getAttribute("parameters"), "{}");
  await lab.solve(() => element.evaluate((lab) => lab.removeAttribute("probe")));
  assert.equal(await element.evaluate((lab) => lab.probe), 22);
});

test("a bad property throws its cause and changes nothing", async (t) => {
  const lab = await openLab(t);
  const before = await lab.state();
  for (const [state, cause] of [
    [{ method: "svm" }, /no method called "svm"/],
    [{ parameters: { lamda: 1 } }, /lamda/],
    [{ probe: 118 }, /0 to 117/],
    [{ marks: [{ ...BLOCK, shade: 256 }] }, /marks\[0\].*shade/],
    [{ hide: ["everything"] }, /no part called "everything"/],
    [{ lesson: 99 }, /from 1 to 13, not 99/],
    [{ faces: "yale" }, /choose from studio, snapshots/],
    [{ lamp: [200, 0] }, /lamp.0 must be a number from -90/],
    [{ view: "lessons" }, /choose from recognise, recover/],
    [{ otherSteps: [{ step: 2, probe: 118 }] }, /0 to 117/],
    [{ recover: { picture: { rank: 0 } } }, /recover\.picture\.rank/],
    [{ colour: "red" }, /no setting called colour/],
  ]) {
    const setting = lab.page
      .locator("occlusion-lab")
      .evaluate((lab, s) => void (lab.state = s), state);
    await assert.rejects(setting, cause);
  }
  assert.deepEqual(await lab.state(), before);
});

test("a link survives a mail program, and a bad one says so and opens the usual lab", async (t) => {
  const code = codeOf(STATE);
  const lab = await openLab(t, { url: `${PAGE}#lab=${code.slice(0, 30)}%0A${code.slice(30)}).` });
  assert.deepEqual(fingerprint((await lab.results()).at(-1)), fingerprint(coldSolve(STATE)));

  const altered = code.slice(0, 40) + (code[40] === "A" ? "B" : "A") + code.slice(41);
  for (const [bad, cause] of [
    [code.slice(0, -6), /damaged/],
    [altered, /damaged/],
    [codeOf({ version: 3, future: true }), /newer Occlusion Lab/],
    [codeOf({ version: 1, method: "<b>x" }), /no method called "<b>x"/],
  ]) {
    await lab.page.goto("about:blank");
    await lab.page.goto(`${PAGE}#lab=${bad}`);
    assert.equal((await lab.settledAfter(0)).truth, "Person 21");
    assert.match(await lab.page.getByRole("alert").innerText(), cause);
    assert.ok(lab.page.url().endsWith(bad));
  }
});

test("everything but the paint surface, its history and the verdict can be hidden, and restyled", async (t) => {
  const lab = await openLab(t);
  const style = "--lab-card: rgb(1, 2, 3); --lab-font: monospace";
  await replaceLab(lab, `<occlusion-lab hide="all footer" style="${style}"></occlusion-lab>`);
  await lab.page.locator(".restored canvas").waitFor();
  assert.equal(
    await lab.page
      .locator("occlusion-lab")
      .locator("button:visible, select:visible, input:visible")
      .count(),
    await lab.page.locator(".history button, .restored button").count(),
  );
  assert.ok(await lab.button("Clear").isVisible());
  assert.equal(await lab.page.locator("canvas:visible").count(), 2);
  assert.ok((await lab.drag([0.1, 0.2], [0.9, 0.3])).covered > 0.4);
  assert.ok(await lab.verdict.isVisible());
  const look = await lab.page.locator(".stage").evaluate((stage) => {
    const { backgroundColor, fontFamily } = getComputedStyle(stage);
    return [backgroundColor, fontFamily];
  });
  assert.deepEqual(look, ["rgb(1, 2, 3)", "monospace"]);
});
