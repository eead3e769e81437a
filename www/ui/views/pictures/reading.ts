import { html, type TemplateResult } from "lit";
import { addBatch, readBatch } from "../../core/pictures/batch.js";
import type { Entry, Source } from "../../core/pictures/draft.js";
import { withFacesFound } from "../../core/pictures/finding.js";
import { frameAll } from "../../core/pictures/framing.js";
import { counted, reasonOf } from "../../core/words.js";
import { button } from "../../widgets/controls.js";
import { LayoutScreen } from "./layout.js";
import { skippedList, type Flow, type Screen } from "./screen.js";
import { SingleScreen } from "./single.js";

/** Reads files, and finds and frames their faces. The draft changes only once all that is done. */
export class ReadingScreen implements Screen {
  readonly title = "Reading your pictures";
  private share = 0;
  private doing = "0 pictures so far";
  private left = false;

  constructor(
    private readonly flow: Flow,
    sources: Source[] | Promise<Source[]>,
  ) {
    this.read(sources).catch((error: unknown) => {
      if (!this.left) flow.home(`${reasonOf(error)} Nothing has changed.`);
    });
  }

  body(): TemplateResult {
    return html`<div class="reading">
      <progress aria-label="Progress" .value=${this.share}></progress>
      <p class="note">${this.doing}</p>
      ${button("Cancel", () => this.flow.home())}
    </div>`;
  }

  dispose(): void {
    this.left = true;
  }

  private async read(sources: Source[] | Promise<Source[]>): Promise<void> {
    const { flow } = this;
    const { pictures, worker } = flow;
    const report = (share: number, doing: string): void => {
      [this.share, this.doing] = [share, doing];
      flow.update();
    };
    const counting = (doing: string) => (done: number, total: number) =>
      report(done / total, `${doing}: ${done} of ${total}`);
    const files = await sources;
    const read = await readBatch(worker, files, (share, count) =>
      report(share, `${counted(count, "picture")} so far`),
    );
    const [unsettled] = read.ambiguous ?? [];
    if (unsettled)
      return this.left ? undefined : flow.show(() => new LayoutScreen(flow, unsettled, files));
    const entries = await withFacesFound(worker, read.entries, counting("Finding faces"));
    if (this.left) return;
    const { skipped, saved = [] } = read;
    if (entries.length + saved.length === 0) {
      flow.home(html`No picture could be read. Nothing has changed. ${skippedList(skipped, true)}`);
    } else if (read.entries.length === 1 && skipped.length + saved.length === 0) {
      flow.show(() => new SingleScreen(flow, entries as [Entry, ...Entry[]]));
    } else {
      const isAllSaved = entries.length + pictures.draft.entries.length === 0;
      // A file that is read in another layout takes its own earlier pictures' place.
      const relaid = new Set(files.filter(({ layout }) => layout).map(({ file }) => file));
      const rest = pictures.draft.entries.filter(
        ({ source }) => !source || !relaid.has(source.file),
      );
      const draft = addBatch(
        { ...pictures.draft, entries: rest },
        { ...read, entries },
        pictures.builtIn,
      );
      await frameAll(worker, draft, pictures.builtIn, counting("Framing faces"));
      if (this.left) return;
      pictures.edit(draft);
      if (isAllSaved) pictures.markSaved(draft);
      flow.home();
    }
  }
}
