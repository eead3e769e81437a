import { html, nothing, type TemplateResult } from "lit";
import {
  EMPTY_DRAFT,
  amend,
  awaitsEyes,
  keepsBuiltIn,
  namedByFile,
  namesakes,
  people,
  probesOf,
  toOwn,
  wholeGallery,
  without,
} from "../../core/pictures/draft.js";
import type { Draft } from "../../core/pictures/draft.js";
import { counted } from "../../core/words.js";
import { button, iconButton, mainButton, tick } from "../../widgets/controls.js";
import { download } from "../../widgets/exporter.js";
import { clickEyes } from "./eye-step.js";
import { whoIsWho } from "./labelling.js";
import { Roster } from "./roster.js";
import { either, skippedList, waysIn, type Flow, type Screen } from "./screen.js";

/** The draft as it was understood, to correct and to confirm. */
export class ReviewScreen implements Screen {
  readonly title = "Your pictures";
  private readonly roster: Roster;
  private saving = false;

  constructor(private readonly flow: Flow) {
    this.roster = new Roster(flow, (draft) => this.edit(draft));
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
            ${held > 0 ? `${held.toLocaleString("en")} held out of the gallery, for you to paint on.` : "To see someone recognised, bring another photo of them later."}
            Select pictures to change them.
          </p>
        </div>
        ${waysIn(this.flow)}
      </div>
      ${this.questions()} ${this.cautions()} ${skippedList(draft.skipped)}
      <div class="row">${this.shortcuts()}</div>
      ${this.roster.render()}`;
  }

  footer(): TemplateResult {
    const { flow } = this;
    const { pictures } = flow;
    const unframed = pictures.draft.entries.filter(awaitsEyes);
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
    const eyes = `Click the eyes in ${counted(unframed.length, "photo")}`;
    return (
      this.roster.actions() ??
      html`${iconButton("undo", "Undo", undo, pictures.history.canUndo)}
      ${unframed.length ? nothing : button(this.saving ? "Saving…" : "Save as zip", save, "save")}
      ${pictures.inUse.entries.length > 0 ? button("Back to the built-in faces", back) : nothing}
      ${
        unframed.length > 0
          ? mainButton(eyes, () => clickEyes(flow, unframed))
          : mainButton("Use these pictures", use, !this.lacksProbe)
      }`
    );
  }

  private get lacksProbe(): boolean {
    const { draft } = this.flow.pictures;
    return !keepsBuiltIn(draft) && probesOf(draft).length === 0;
  }

  private questions(): TemplateResult {
    const { draft } = this.flow.pictures;
    const latest = draft.entries.filter(({ id }) => draft.latest.has(id));
    const place = either(
      "The built-in people",
      ["Stay, beside these", "Make way for these"],
      draft.withBuiltIn,
      (withBuiltIn) => this.edit({ ...draft, withBuiltIn }),
    );
    const framing = either(
      latest.length < draft.entries.length ? "The pictures added last" : "These pictures",
      ["Are photos, to frame by the eyes", "Are aligned already, or not faces"],
      latest.some(({ byEyes }) => byEyes),
      (byEyes) => this.edit(amend(draft, draft.latest, { byEyes })),
    );
    // Outside a form, Chromium keeps removed radio buttons, and with them this whole screen.
    return html`<form class="questions" @submit=${(event: Event) => event.preventDefault()}>
      ${whoIsWho(draft, (changed) => this.edit(changed))} ${place}
      ${latest.length > 0 ? framing : nothing}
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
        this.edit({ ...draft, sameNamesMerge }),
      )}
    </div>`;
    const noProbe = html`<p class="caution" role="alert">
      There would be no face to paint on. Select a picture and hold it out, or let the built-in
      people stay.
    </p>`;
    return html`${namesake ? sameName : nothing} ${this.lacksProbe ? noProbe : nothing}`;
  }

  private shortcuts(): TemplateResult {
    const { draft } = this.flow.pictures;
    const earlier = draft.entries.filter(({ id }) => !draft.latest.has(id)).length;
    const keepLatest = (): void => this.edit(without(draft, ({ id }) => !draft.latest.has(id)));
    const latest = draft.entries.filter(({ id }) => draft.latest.has(id));
    const mayBeMany = latest.length > 1 && people(latest).size === 1 && !latest[0]?.framed;
    return html`${mayBeMany ? button("Each file is another person", () => this.edit(namedByFile(draft))) : nothing}
    ${button("Remove all", () => this.edit(EMPTY_DRAFT), "clear")}
    ${
      earlier > 0 && earlier < draft.entries.length
        ? button(`Remove the ${counted(earlier, "earlier picture")}`, keepLatest)
        : nothing
    }`;
  }

  private edit(draft: Draft): void {
    this.flow.pictures.edit(draft);
    this.follow();
  }

  private follow(): void {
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
