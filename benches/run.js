// `npm run bench` builds and measures. `npm run bench -- solvers page` runs those parts alone,
// and `npm run bench -- methods:lga,msr` keeps a part to those methods.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "../scripts/build/stages.js";
import { TaskError, runTask } from "../scripts/support/commands.js";

const PARTS = ["solvers", "methods", "recovery", "real", "clustering", "align", "import", "page"];
const NEEDS_DATA = ["solvers", "methods", "real"];
const DATA_FILES = ["att_faces.zip", "CroppedYale.zip", "baboon.png", "occluders"];

function hasData() {
  const folder = process.env.OCCLUSION_LAB_DATA;
  return Boolean(folder && DATA_FILES.every((file) => existsSync(join(folder, file))));
}

await runTask(async () => {
  const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
  const parts = asked.map((part) => part.split(/[:,]/));
  const unknown = parts.find(([part]) => !PARTS.includes(part))?.[0];
  if (unknown) throw new TaskError(`No benchmark "${unknown}". Choose from ${PARTS.join(", ")}.`);

  await build();
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  // The parts load late, since they import what the build makes or installs.
  for (const [part, ...methods] of parts) {
    if (NEEDS_DATA.includes(part) && !hasData()) {
      console.log(
        `Skipped ${part}: set OCCLUSION_LAB_DATA to a folder with ${DATA_FILES.join(", ")}.`,
      );
    } else {
      await (await import(`./${part}.js`)).measure(methods);
    }
  }
});
