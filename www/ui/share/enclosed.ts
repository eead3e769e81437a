/**
 * The user's pictures inside an element: for each of the faces, the occluder and the subject, a
 * child `<script>` that holds a saved zip in base64. Users keep such files, so these names stay.
 */
import type { LabelledPicture } from "../../api/core.js";
import { fromBase64, toBase64 } from "../base64.js";
import { loadCatalogue } from "../catalogue.js";
import type { OwnPictures } from "../own-pictures.js";
import { readBatch } from "../pictures/batch.js";
import { Darkroom } from "../pictures/darkroom.js";
import { enclosedDrafts } from "../pictures/desk.js";
import { EMPTY_DRAFT, namesakes, toOwn, type Entry } from "../pictures/draft.js";

const TYPE = "application/zip;base64";
const SINGLES = ["occluder", "subject"] as const;

const opened = new WeakMap<HTMLElement, OwnPictures>();

/** What `enclosedPictures` found in this element. */
export function picturesInside(host: HTMLElement): OwnPictures | undefined {
  return opened.get(host);
}

/** The element's children for these pictures. */
export async function enclose(own: OwnPictures, room: Darkroom): Promise<string> {
  const child = async (marks: string, gallery: LabelledPicture[], probes: LabelledPicture[]) => {
    const zip = await room.ask("zip", { gallery, probes });
    return `<script type="${TYPE}" ${marks}>${await toBase64(zip)}</script>`;
  };
  const children = SINGLES.flatMap((label) => {
    const image = own[label];
    return image ? child(`data-holds="${label}"`, [{ label, image }], []) : [];
  });
  if (own.gallery.length + own.probes.length > 0) {
    const marks = `data-holds="faces"${own.withBuiltIn ? " data-with-built-in" : ""}`;
    children.push(child(marks, own.gallery, own.probes));
  }
  return (await Promise.all(children)).join("\n");
}

async function entriesOf(script: Element | undefined, room: Darkroom): Promise<Entry[]> {
  if (!script) return [];
  let file: File;
  try {
    file = new File([fromBase64(script.textContent)], "saved.zip");
  } catch (cause) {
    throw new Error("they are damaged", { cause });
  }
  const { entries, skipped } = await readBatch(room, [{ path: file.name, file }]);
  if (skipped[0]) throw new Error(skipped[0].reason.replace(/\.$/, ""));
  if (entries.length === 0) throw new Error("they are missing");
  return entries;
}

/** The pictures that a saved file holds inside its element. Throws if they are damaged. */
export async function enclosedPictures(host: HTMLElement): Promise<OwnPictures | undefined> {
  const children = () => [...host.querySelectorAll<HTMLElement>(`script[type="${TYPE}"]`)];
  if (children().length === 0) return undefined;
  if (document.readyState === "loading") {
    await new Promise((done) => document.addEventListener("readystatechange", done));
  }
  const holding = (name: string) => children().find(({ dataset }) => dataset.holds === name);
  const { atoms } = (await loadCatalogue()).builtIn;
  const room = new Darkroom();
  try {
    const faces = holding("faces");
    const withBuiltIn = faces?.hasAttribute("data-with-built-in") ?? true;
    const draft = { ...EMPTY_DRAFT, entries: await entriesOf(faces, room), withBuiltIn };
    // Namesakes that were kept apart were saved under other labels.
    draft.sameNamesMerge = namesakes(draft, atoms).size > 0;
    const own = toOwn(draft, atoms);
    for (const role of SINGLES) own[role] = (await entriesOf(holding(role), room))[0]?.plain;
    enclosedDrafts.set(own, draft);
    opened.set(host, own);
    return own;
  } finally {
    room.close();
  }
}
