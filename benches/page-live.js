import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tests/support/chromium.js";
import { faceOcc2, fakeCamera } from "../tests/support/clip.js";
import { allSettled, openSpiedLab, within } from "../tests/support/spied-lab.js";
import { row, traced } from "./page-gauges.js";

const SECONDS = 10;
const MINUTES = Number(process.env.OCCLUSION_LAB_MINUTES ?? 10);

/** Live on FaceOcc2, enlarged to 640 × 480, as a camera of 30 frames a second. */
export async function measureLive() {
  const data = process.env.OCCLUSION_LAB_DATA;
  if (!data) return console.log("\nLive needs OCCLUSION_LAB_DATA.");
  const folder = mkdtempSync(join(tmpdir(), "live-"));
  writeFileSync(join(folder, "clip.y4m"), faceOcc2(data, [640, 480], 816));
  const browser = await launchChromium(fakeCamera(join(folder, "clip.y4m")));
  const page = await openSpiedLab(browser);
  await allSettled(page);
  await page.getByRole("button", { name: "Live" }).click();
  await page.getByLabel("Name").press("Enter");
  await page.getByText("is enrolled").waitFor();

  console.log("\nLive, with msr");
  const count = () => within(page, (spy) => spy.results);
  const before = await count();
  await sleep(1000 * SECONDS);
  row("verdicts a second", (((await count()) - before) / SECONDS).toFixed(1));
  row("longest main-thread task", (await traced(page, () => sleep(1000 * SECONDS))).longest);
  const session = await page.context().newCDPSession(page);
  for (let minute = 0; minute <= MINUTES; minute++) {
    if (minute > 0) await sleep(60_000);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = [page, page.workers()[0]].map((thread) =>
      within(thread, (spy) => spy.memory?.buffer.byteLength ?? NaN),
    );
    const sizes = [usedSize, ...(await Promise.all(wasm))].map((bytes) => (bytes / 1e6).toFixed(1));
    row(`minute ${minute}: heap, wasm, worker's, MB`, sizes.join(", "));
  }
  await browser.close();
  rmSync(folder, { recursive: true });
}
