import { html, nothing, type TemplateResult } from "lit";
import {
  EMPTY_DRAFT,
  awaitsFrame,
  doubtAbout,
  eyesOf,
  framingOf,
  isFramed,
  namedByFile,
  namesakes,
  people,
  toOwn,
  wholeGallery,
  without,
} from "../../core/pictures/draft.js";
import type { Draft, Entry } from "../../core/pictures/draft.js";
import { frameAll } from "../../core/pictures/framing.js";
import { counted } from "../../core/words.js";
import { button, iconButton, mainButton, tick } from "../../widgets/controls.js";
import { download } from "../../widgets/exporter.js";
import { clickEyes } from "./eye-step.js";
import { whoIsWho } from "./labelling.js";
import { layoutOffers } from "./layout.js";
import { Roster } from "./roster.js";
import { either, skippedList, waysIn, type Flow, type Screen } from "./screen.js";

/** The draft as it was understood, to correct and to confirm. */
export class ReviewScreen implements Screen {
  readonly title = "Your pictures";
  private readonly roster: Roster;
  private saving = false;
  private isFraming = false;

  constructor(private readonly flow: Flow) {
    this.roster = new Roster(flow, (draft) => this.edit(() => draft));
    this.frame();
  }

  dispose(): void {
    this.roster.dispose();
  }

  body(): TemplateResult {
    const { draft } = this.flow.pictures;
    const { entries } = draft;
    const held = entries.filter(({ heldOut }) => heldOut).length;
    const everyone = counted(people(entries).size, "person", "people");
    return html`<div class="summary">
        <div>
          <h3 aria-live="polite">${counted(entries.length, "picture")} of ${everyone}</h3>
          <p class="note">
            ${held > 0 ? `${held.toLocaleString("en")} held out of the gallery, for you to paint on.` : "All are in the gallery. To test the lab, bring another photo of someone later."}
            Select pictures to change them.
          </p>
        </div>
        ${waysIn(this.flow)}
      </div>
      ${this.questions()} ${this.cautions()}
      ${skippedList(
        draft.skipped,
        draft.skipped.some(({ path }) => !path.includes("/")),
      )}
      <div class="row">${layoutOffers(this.flow)} ${this.shortcuts()}</div>
      ${this.roster.render()}`;
  }

  footer(): TemplateResult {
    const { flow } = this;
    const { pictures } = flow;
    const { unframed } = this;
    const leave = (change: () => void) => (): void => {
      change();
      flow.close();
    };
    const undo = (): void => {
      pictures.history.undo();
      this.follow();
    };
    const save = (): void => flow.attempt(this.save());
    const back = leave(() => pictures.useBuiltIn());
    const use = leave(() => pictures.useDraft());
    return (
      this.roster.actions() ??
      html`${iconButton("undo", "Undo", undo, pictures.history.canUndo)}
      ${unframed ? html`<span class="note">Framing ${counted(unframed, "face")}…</span>` : button(this.saving ? "Saving…" : "Save as zip", save, "save")}
      ${pictures.inUse.entries.length > 0 ? button("Back to the built-in faces", back) : nothing}
      ${mainButton("Use these pictures", use, !unframed)}`
    );
  }

  private get unframed(): number {
    const { draft } = this.flow.pictures;
    const framing = framingOf(draft);
    return draft.entries.filter((entry) => awaitsFrame(entry, framing)).length;
  }

  /** A change can call for another framing, as when the built-in people make way. */
  private frame(): void {
    if (this.isFraming || !this.unframed) return;
    const { flow } = this;
    const { draft, builtIn } = flow.pictures;
    this.isFraming = true;
    const work = frameAll(flow.worker, draft, builtIn, () => flow.update());
    flow.attempt(work.finally(() => (this.isFraming = false)).then(() => this.frame()));
  }

  private questions(): TemplateResult {
    const { draft } = this.flow.pictures;
    const place = either(
      "The built-in people",
      ["Stay, beside these", "Make way for these"],
      draft.withBuiltIn,
      (withBuiltIn) => this.edit((now) => ({ ...now, withBuiltIn })),
    );
    const framing = framingOf(draft);
    const framedOrNot = (entry: Entry, byEyes: boolean): Entry =>
      byEyes
        ? { ...entry, byEyes: !!eyesOf(entry), isCropped: entry.isCropped && draft.withBuiltIn }
        : { ...entry, byEyes, lacksFace: false };
    const how = either(
      "The faces",
      ["Are framed by their eyes", "Are used as they are"],
      draft.entries.some((entry) => isFramed(entry, framing)),
      (byEyes) =>
        this.edit((now) => ({ ...now, entries: now.entries.map((it) => framedOrNot(it, byEyes)) })),
    );
    // Outside a form, Chromium keeps removed radio buttons, and with them this whole screen.
    return html`<form class="questions" @submit=${(event: Event) => event.preventDefault()}>
      ${whoIsWho(draft, (changed) => this.edit(changed))} ${place}
      ${draft.entries.some(eyesOf) ? how : nothing}
    </form>`;
  }

  private cautions(): TemplateResult {
    const { draft, builtIn } = this.flow.pictures;
    const [namesake, ...others] = namesakes(draft, builtIn);
    const sameName = html`<div class="caution">
      <p>
        “${namesake}” is also the name of a built-in
        person${others.length > 0 ? `, as are ${others.length} more` : ""}.
        ${draft.sameNamesMerge ? nothing : html`Yours will be called “${namesake} (yours)”.`}
      </p>
      ${tick("They are the same people", draft.sameNamesMerge, (sameNamesMerge) =>
        this.edit((now) => ({ ...now, sameNamesMerge })),
      )}
    </div>`;
    return html`${namesake ? sameName : nothing} ${this.doubts()}`;
  }

  private doubts(): unknown {
    const { draft } = this.flow.pictures;
    const framing = framingOf(draft);
    const doubted = draft.entries.filter((entry) => doubtAbout(entry, framing));
    if (doubted.length === 0) return nothing;
    const faceless = doubted.filter(({ lacksFace }) => lacksFace).length;
    const unsure = doubted.length - faceless;
    return html`<div class="caution row doubts">
      <p>
        ${unsure > 0 ? `${counted(unsure, "face")} may be framed badly.` : nothing}
        ${faceless > 0 ? `No face was found in ${counted(faceless, "picture")}, which will be used whole.` : nothing}
      </p>
      ${button(`Check ${counted(doubted.length, "picture")}`, () => clickEyes(this.flow, doubted))}
    </div>`;
  }

  private shortcuts(): TemplateResult {
    const { draft } = this.flow.pictures;
    const earlier = draft.entries.filter(({ id }) => !draft.latest.has(id)).length;
    const keepLatest = (): void =>
      this.edit((now) => without(now, ({ id }) => !draft.latest.has(id)));
    const latest = draft.entries.filter(({ id }) => draft.latest.has(id));
    const mayBeMany = latest.length > 1 && people(latest).size === 1 && !!latest[0]?.labellings;
    return html`${mayBeMany ? button("Each file is another person", () => this.edit(namedByFile)) : nothing}
    ${button("Remove all", () => this.edit(() => EMPTY_DRAFT), "clear")}
    ${
      earlier > 0 && earlier < draft.entries.length
        ? button(`Remove the ${counted(earlier, "earlier picture")}`, keepLatest)
        : nothing
    }`;
  }

  /** The draft may be newer than the screen: a name is taken as the press that follows it begins. */
  private edit(change: (draft: Draft) => Draft): void {
    const { pictures } = this.flow;
    pictures.edit(change(pictures.draft));
    this.follow();
  }

  private follow(): void {
    this.frame();
    if (this.flow.pictures.draft.entries.length > 0) this.flow.update();
    else this.flow.home();
  }

  private async save(): Promise<void> {
    if (this.saving) return;
    const { pictures, worker } = this.flow;
    const { draft, builtIn } = pictures;
    this.saving = true;
    this.flow.update();
    try {
      const { probes } = toOwn(draft, builtIn);
      const zip = await worker.ask("zip", { gallery: wholeGallery(draft, builtIn), probes });
      download(new Blob([zip], { type: "application/zip" }), "occlusion-lab-pictures.zip");
      pictures.markSaved(draft);
    } finally {
      this.saving = false;
    }
  }
}
