import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { labelsOf, openFile, zipPictures } from "occlusion-lab";
import { allSettled, drop, openSpiedLab, within } from "../tests/support/spied-lab.js";
import { reportPainting, row, timeToVerdict, traced } from "./page-gauges.js";

/** Lighting subsets 1 and 2 end at this angle from the camera's axis. */
const GALLERY_DEGREES = 25;

/** @param {import("playwright-core").Browser} browser */
export async function measureYale(browser) {
  const whole = join(process.env.OCCLUSION_LAB_DATA ?? "", "CroppedYale.zip");
  if (!existsSync(whole)) {
    return console.log(
      "\nSkipped Yale B: set OCCLUSION_LAB_DATA to a folder with CroppedYale.zip.",
    );
  }
  const folder = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  try {
    const [papers, { atoms, zip }] = [join(folder, "papers.zip"), papersSplit(whole)];
    writeFileSync(papers, zip);
    await report(browser, `Yale B, the papers' gallery of ${atoms}`, papers);
    await report(browser, "CroppedYale.zip, whole", whole);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A zip as the lab saves one: subsets 1 and 2, with a probe of each person from subset 3. @param {string} path */
function papersSplit(path) {
  const file = openFile(path, readFileSync(path));
  const labels = labelsOf(file.paths);
  const faces = file.paths.flatMap((path, index) => {
    const angles = /A([+-]\d+)E([+-]\d+)\.pgm$/.exec(path)?.slice(1);
    const cosine = angles?.reduce(
      (all, angle) => all * Math.cos((Number(angle) * Math.PI) / 180),
      1,
    );
    if (cosine === undefined) return [];
    return { index, path, degrees: Math.round((Math.acos(cosine) * 180) / Math.PI) };
  });
  const read = (/** @type {{ index: number }} */ { index }) => ({
    label: labels[index] ?? "",
    image: file.read(index).image,
  });
  const gallery = faces.filter(({ degrees }) => degrees <= GALLERY_DEGREES).map(read);
  const probes = faces.filter(({ path }) => path.includes("A+035E+15")).map(read);
  file.dispose();
  return { atoms: gallery.length, zip: zipPictures({ gallery, probes }) };
}

/** @param {import("playwright-core").Browser} browser @param {string} title @param {string} zip */
async function report(browser, title, zip) {
  const page = await openSpiedLab(browser);
  await allSettled(page);
  await timeToVerdict(page, { method: "lga" });
  console.log(`\n${title}, dropped on the page, with the compare row`);

  const { longest } = await traced(page, async () => {
    const dropped = await within(page, () => performance.now());
    await drop(page, zip);
    const [loaded = NaN, answered = NaN] = await within(page, async (spy) => {
      const use = () => spy.find("dialog[open] button", "Use these pictures");
      const loaded = await spy.until(use);
      await spy.painted();
      const [{ results }, start] = [spy, performance.now()];
      use()?.click();
      return [loaded, (await spy.until(() => spy.results > results)) - start];
    });
    row("load, ms", (loaded - dropped).toFixed(0));
    row("then to the first lga verdict, ms", answered.toFixed(0));
  });
  row(
    "then to the first msr verdict, ms",
    (await timeToVerdict(page, { method: "msr" })).toFixed(0),
  );
  row("longest task up to the lga verdict", longest);
  // The compare row is still at work, as it would be for a user who paints at once.
  await reportPainting(page);
  await page.close();
}
