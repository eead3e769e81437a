/** The names that the fragments of docs/api.md take as given. */
import { readFile } from "node:fs/promises";
import * as api from "occlusion-lab";

const paths = ["faces/gallery.zip", "faces/probes.zip"];
const files = await Promise.all(paths.map(async (path) => ({ path, bytes: await readFile(path) })));
const [gallery, allProbes] = files.map((file) => api.Gallery.fromFiles([file]));
const few = allProbes.pictures().slice(0, 4);
const [{ label, image }] = few;

Object.assign(globalThis, api, files[0], { readFile, paths, gallery, label, image });
Object.assign(globalThis, { probes: api.Gallery.fromImages(few), probe: image, photo: image });
Object.assign(globalThis, { eyes: gallery.eyes(), width: 23, height: 28 });
