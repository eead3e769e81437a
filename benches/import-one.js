// Imports one file some number of times, reading it afresh each time, and prints what that took.
import { readFileSync, statSync } from "node:fs";
import { GalleryBuilder } from "occlusion-lab";
import { milliseconds } from "./timing.js";

const [path, times] = process.argv.slice(2);
let pictures = 0;
const elapsed = milliseconds(() => {
  const builder = new GalleryBuilder();
  for (let time = 0; time < Number(times); time++) builder.addFile(path, readFileSync(path));
  pictures = builder.build().size;
});
console.log(
  JSON.stringify({
    pictures,
    seconds: elapsed / 1000,
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
    fileMegabytes: statSync(path).size / 1e6,
  }),
);
