import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { toBase85 } from "../../www/base85.js";
import { TaskError } from "../support/commands.js";
import { builtWasm, inProject, root } from "../support/paths.js";

const BANNER =
  "/*! Occlusion Lab, MIT licence. The package's dist/NOTICES.txt has its libraries' licences, " +
  "and faces/README.md the credit for the Olivetti Research Laboratory's faces. */";

/**
 * The virtual modules that www/inline.d.ts declares.
 * @type {Record<string, () => string | Uint8Array | Promise<string>>}
 */
const INLINE_MODULES = {
  "inline:wasm": () => readFileSync(builtWasm),
  "inline:wasm-gzip": () => gzipSync(readFileSync(builtWasm), { level: 9 }),
  "inline:glue": glueFactory,
  "inline:gallery-zip": () => readFileSync(inProject("faces/gallery.zip")),
  "inline:probes-zip": () => readFileSync(inProject("faces/probes.zip")),
  "inline:studio-zip": () => readFileSync(inProject("faces/studio.zip")),
  "inline:page": () => readFileSync(inProject("www/index.html"), "utf8"),
  "inline:styles": async () =>
    scalable(await bundle("www/ui/shell/styles.css", { minify: true, banner: {} })),
  "inline:worker": () => bundle("www/worker/main.ts", { format: "iife", minify: true }),
};

/**
 * Writes lengths in the unit `--px`, which grows with the screen. Hairlines and queries keep theirs.
 * CSS's own `zoom` would move paint from under the pointer in Safari.
 * @param {string} css
 */
function scalable(css) {
  return css.replace(/@(?:media|container)[^{]*|(-?[\d.]+)px/g, (text, length) =>
    Math.abs(length) > 2 ? `calc(${length}*var(--px))` : text,
  );
}

async function glueFactory() {
  const glue = readFileSync(inProject("build/wasm/occlusion_lab.js"));
  const { code } = await esbuild.transform(glue, { format: "iife", globalName: "glue" });
  return `export default function createGlue() { ${code} return glue; }`;
}

/** @type {esbuild.Plugin} */
const inlinePlugin = {
  name: "inline",
  setup(build) {
    build.onResolve({ filter: /^inline:/ }, ({ path }) =>
      path in INLINE_MODULES ? { path, namespace: "inline" } : undefined,
    );
    build.onLoad({ filter: /^/, namespace: "inline" }, async ({ path }) => {
      const contents = await INLINE_MODULES[path]();
      if (path === "inline:glue") return { contents, loader: "js" };
      if (typeof contents === "string") return { contents, loader: "text" };
      if (path === "inline:wasm") return { contents, loader: "binary" };
      const code = `import { fromBase85 } from "./base85.js";
        export default fromBase85("${toBase85(contents)}", ${contents.length});`;
      return { contents: code, loader: "js", resolveDir: inProject("www") };
    });
  },
};

/**
 * One entry point and all that it imports, as one script.
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 * @returns {Promise<string>}
 */
export async function bundle(entry, options) {
  if (!existsSync(builtWasm)) throw new TaskError("There is no wasm yet. Run `npm run build`.");
  const { outputFiles } = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      bundle: true,
      target: ["es2022", "safari16.4"],
      banner: { js: BANNER },
      legalComments: "eof",
      plugins: [inlinePlugin],
      ...options,
      write: false,
    })
    .catch((cause) => {
      // esbuild has printed the details.
      throw new TaskError(`Could not bundle ${entry}.`, { cause });
    });
  return outputFiles[0].text;
}
