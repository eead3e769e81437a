// `npm run build` writes dist/. `npm run build -- page` runs that stage alone.
import { build } from "./build/stages.js";
import { runTask } from "./support/commands.js";

await runTask(() => build(process.argv.slice(2)));
