// `node scripts/animation.js` films the built page for the README. It needs ffmpeg.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../tests/support/chromium.js";
import { run, runTask } from "./support/commands.js";
import { inProject } from "./support/paths.js";

const FRAMES_A_DRAG = 22;
const FILTER =
  "scale=900:-1:flags=lanczos,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none";

/** A tool, and its path in shares of the face. @type {[string, (time: number) => [number, number]][]} */
const DRAGS = [
  ["Brush", (time) => [0.15 + 0.45 * time, 0.2 + 0.13 * Math.sin(7 * time)]],
  ["Lamp", (time) => [0.5 + 0.38 * Math.sin(6.3 * time), 0.4 - 0.15 * Math.sin(3.1 * time)]],
];

await runTask(async () => {
  const [browser, folder] = [await launchChromium(), mkdtempSync(join(tmpdir(), "frames-"))];
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(inProject("dist/index.html")).href);
  let frames = 0;
  const shoot = async () => {
    await page.locator('.restored[aria-busy="false"] canvas').waitFor();
    await page.locator(".stage").screenshot({ path: join(folder, `${frames++}.png`) });
  };
  await shoot();
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator('[part="canvas"]').boundingBox()) ?? {};
  for (const [tool, path] of DRAGS) {
    await page.getByRole("button", { name: tool, exact: true }).click();
    for (let frame = 0; frame <= FRAMES_A_DRAG; frame++) {
      const [across, down] = path(frame / FRAMES_A_DRAG);
      await page.mouse.move(x + across * width, y + down * height);
      if (frame === 0) await page.mouse.down();
      await shoot();
    }
    await page.mouse.up();
  }
  await browser.close();
  const input = ["-framerate", "9", "-i", join(folder, "%d.png")];
  run("ffmpeg", ["-y", "-v", "error", ...input, "-vf", FILTER, inProject("docs/painting.gif")]);
  rmSync(folder, { recursive: true });
});
