import { html, type TemplateResult } from "lit";
import { addBatch, readBatch } from "../../core/pictures/batch.js";
import type { Source } from "../../core/pictures/draft.js";
import { counted, reasonOf } from "../../core/words.js";
import { button } from "../../widgets/controls.js";
import { skippedList, type Flow, type Screen } from "./screen.js";
import { SingleScreen } from "./single.js";

/** Reads files, with progress. The draft changes only once they have all been read. */
export class ReadingScreen implements Screen {
  readonly title = "Reading your pictures";
  private share = 0;
  private pictures = 0;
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
      <p class="note">${counted(this.pictures, "picture")} so far</p>
      ${button("Cancel", () => this.flow.home())}
    </div>`;
  }

  dispose(): void {
    this.left = true;
  }

  private async read(sources: Source[] | Promise<Source[]>): Promise<void> {
    const { flow } = this;
    const { pictures, worker } = flow;
    const batch = await readBatch(worker, await sources, (share, count) => {
      [this.share, this.pictures] = [share, count];
      flow.update();
    });
    if (this.left) return;
    const { entries, skipped, saved } = batch;
    const [first] = entries;
    if (!first) {
      flow.home(html`No picture could be read. Nothing has changed. ${skippedList(skipped, true)}`);
    } else if (entries.length === 1 && skipped.length === 0 && !saved) {
      flow.show(() => new SingleScreen(flow, first));
    } else {
      const isAllSaved = saved && pictures.draft.entries.length === 0;
      pictures.edit(addBatch(pictures.draft, batch, pictures.builtIn));
      if (isAllSaved) pictures.markSaved(pictures.draft);
      flow.home();
    }
  }
}
