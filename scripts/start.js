// `npm start` builds the page, then serves it as `npx occlusion-lab` does, with the same options.
import { build } from "./build/stages.js";
import { runTask } from "./support/commands.js";

await runTask(async () => {
  await build();
  await import("../bin/occlusion-lab.js");
});
