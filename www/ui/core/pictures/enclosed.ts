/**
 * The user's pictures inside an element: for each of the faces, the occluder and the subject, a
 * child `<script>` that holds a saved zip in base64. Users keep such files, so these names stay.
 */
import type { LabelledPicture } from "../../../api/core.js";
import { fromBase64, toBase64 } from "../base64.js";
import { readBatch, reopened } from "./batch.js";
import { EMPTY_DRAFT, namesakes, type Entry } from "./draft.js";
import { FileWorker } from "./file-worker.js";
import type { OwnPictures } from "./own.js";
import type { PictureStore } from "./store.js";

const TYPE = "application/zip;base64";
const SINGLES = ["occluder", "subject"] as const;

/** The element's children for these pictures. */
export async function enclose(own: OwnPictures, worker: FileWorker): Promise<string> {
  const child = async (marks: string, gallery: LabelledPicture[], probes: LabelledPicture[]) => {
    const zip = await worker.ask("zip", { gallery, probes });
    return `<script type="${TYPE}" ${marks}>${await toBase64(zip)}</script>`;
  };
  const children = SINGLES.flatMap((label) => {
    const image = own[label];
    return image ? child(`data-holds="${label}"`, [{ label, image }], []) : [];
  });
  if (own.gallery.length + own.probes.length > 0) {
    const marks = `data-holds="faces"${own.withBuiltIn ? ` data-with-built-in="${own.faces}"` : ""}`;
    children.push(child(marks, own.gallery, own.probes));
  }
  return (await Promise.all(children)).join("\n");
}

async function entriesOf(script: Element | undefined, worker: FileWorker): Promise<Entry[]> {
  if (!script) return [];
  let file: File;
  try {
    file = new File([fromBase64(script.textContent)], "saved.zip");
  } catch (cause) {
    throw new Error("they are damaged", { cause });
  }
  const { saved = [], skipped } = await readBatch(worker, [{ path: file.name, file }]);
  if (skipped[0]) throw new Error(skipped[0].reason.replace(/\.$/, ""));
  if (saved.length === 0) throw new Error("they are missing");
  return saved;
}

/** Puts in the store what a saved file holds inside its element. Throws if it is damaged. */
export async function openEnclosed(host: HTMLElement, pictures: PictureStore): Promise<void> {
  const children = () => [...host.querySelectorAll<HTMLElement>(`script[type="${TYPE}"]`)];
  if (children().length === 0) return;
  if (document.readyState === "loading") {
    await new Promise((done) => document.addEventListener("readystatechange", done));
  }
  const holding = (name: string) => children().find(({ dataset }) => dataset.holds === name);
  const worker = new FileWorker();
  try {
    const faces = holding("faces");
    const saved = await entriesOf(faces, worker);
    // Version 1 gave the attribute no value, and had only Snapshots.
    const joins = faces?.dataset.withBuiltIn;
    const joined = joins === undefined ? undefined : joins === "studio" ? joins : "snapshots";
    const draft = { ...EMPTY_DRAFT, ...(faces && reopened(saved, !!joined, joined)) };
    // Namesakes that were kept apart were saved under other labels.
    draft.sameNamesMerge = namesakes(draft, pictures.builtIn).size > 0;
    const single = async (role: string) => (await entriesOf(holding(role), worker))[0]?.plain;
    pictures.open(draft, { occluder: await single("occluder"), subject: await single("subject") });
  } finally {
    worker.close();
  }
}
