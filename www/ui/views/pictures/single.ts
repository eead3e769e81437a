import { html, type TemplateResult } from "lit";
import { addBatch } from "../../core/pictures/batch.js";
import { awaitsEyes, pictureOf, without, type Entry } from "../../core/pictures/draft.js";
import { LONGEST_SIDE } from "../../core/pictures/own.js";
import { button, tick } from "../../widgets/controls.js";
import { icon, type IconName } from "../../widgets/icons.js";
import { photo } from "../../widgets/picture.js";
import { EyeScreen } from "./eye-step.js";
import { nameField, type Flow, type Screen } from "./screen.js";

/** Asks what one picture is for. */
export class SingleScreen implements Screen {
  readonly title = "What is this picture for?";
  private whole?: Entry["plain"];

  constructor(
    private readonly flow: Flow,
    private entry: Entry,
    private name = "",
  ) {
    flow.attempt(flow.worker.photo(entry, LONGEST_SIDE).then((whole) => (this.whole = whole)));
  }

  body(): TemplateResult {
    const { entry, flow } = this;
    const names = flow.atoms.map(({ label }) => label);
    const use = (symbol: IconName, title: string, note: string, press: () => void): unknown =>
      html`<button class="button use" @click=${press}>
        ${icon(symbol)}<b>${title}</b><span class="note">${note}</span>
      </button>`;
    return html`<div class="side-by-side">
      <div class="whole">${photo(this.whole ?? pictureOf(entry), entry.path)}</div>
      <div class="stack">
        ${nameField("Who is it? (optional)", this.name, names, (name) => (this.name = name))}
        ${tick("Frame the face by its eyes", entry.byEyes, (byEyes) => {
          this.entry = { ...entry, byEyes };
          flow.update();
        })}
        ${use("unsure", "Recognise it", "It becomes the face that you paint on.", () => this.ask())}
        ${use("faces", "Add it to the gallery", "The lab learns this face.", () => this.enrol())}
        ${use("photo", "Cover faces with it", "It becomes the Photo tool.", () =>
          flow.attempt(this.useWhole("occluder")),
        )}
        ${use("texture", "Recover it", "Damage it, and watch it be restored.", () =>
          flow.attempt(this.useWhole("subject")),
        )}
      </div>
    </div>`;
  }

  footer(): TemplateResult {
    return button("Cancel", () => this.flow.home());
  }

  private ask(): void {
    const { flow } = this;
    const probe = { ...this.entry, label: this.name.trim() };
    const enrolled = [...flow.pictures.draft.entries, ...flow.pictures.inUse.entries].find(
      ({ heldOut, fingerprint }) => !heldOut && fingerprint === probe.fingerprint,
    );
    if (enrolled) {
      const reason = `This very picture is in the gallery, as ${enrolled.label}, so recognising it would prove nothing. Bring another photo.`;
      return flow.attempt(Promise.reject(new Error(reason)));
    }
    const finish = (entry: Entry): void => {
      flow.pictures.useProbe(entry);
      flow.close();
    };
    if (!awaitsEyes(probe)) return finish(probe);
    flow.show(
      () =>
        new EyeScreen(flow, probe, {
          onward: "Recognise it",
          reference: flow.atoms,
          finish,
          back: (entry) => flow.show(() => new SingleScreen(flow, entry, this.name)),
        }),
    );
  }

  private enrol(): void {
    const { pictures } = this.flow;
    const entry = { ...this.entry, label: this.name.trim() || this.entry.label, heldOut: false };
    const draft = without(
      pictures.draft,
      (old) => old.heldOut && old.fingerprint === entry.fingerprint,
    );
    pictures.edit(
      addBatch(draft, { entries: [entry], skipped: [], saved: false }, pictures.builtIn),
    );
    this.flow.home();
  }

  private async useWhole(role: "occluder" | "subject"): Promise<void> {
    const { flow } = this;
    flow.pictures.usePicture(
      role,
      this.whole ?? (await flow.worker.photo(this.entry, LONGEST_SIDE)),
    );
    flow.close();
  }
}
