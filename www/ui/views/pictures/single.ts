import { html, type TemplateResult } from "lit";
import { addBatch } from "../../core/pictures/batch.js";
import { doubtAbout, eyesOf, framingOf, withProbe, without } from "../../core/pictures/draft.js";
import type { Entry } from "../../core/pictures/draft.js";
import { frameAll } from "../../core/pictures/framing.js";
import { LONGEST_SIDE } from "../../core/pictures/own.js";
import { button, chip, tick } from "../../widgets/controls.js";
import { icon, type IconName } from "../../widgets/icons.js";
import { photo } from "../../widgets/picture.js";
import { EyeScreen } from "./eye-step.js";
import { nameField, type Flow, type Screen } from "./screen.js";

/** Asks what one picture is for. */
export class SingleScreen implements Screen {
  readonly title = "What is this picture for?";
  private whole?: Entry["plain"];
  private entry: Entry;
  private byEyes = true;

  /** Takes an entry for each face in the picture. */
  constructor(
    private readonly flow: Flow,
    private readonly faces: [Entry, ...Entry[]],
    private name = "",
  ) {
    const entry = (this.entry = faces[0]);
    flow.attempt(flow.worker.photo(entry, LONGEST_SIDE).then((whole) => (this.whole = whole)));
  }

  body(): TemplateResult {
    const { entry, flow, faces } = this;
    const names = flow.atoms.map(({ label }) => label);
    const use = (symbol: IconName, title: string, note: string, press: () => void): unknown =>
      html`<button class="button use" @click=${press}>
        ${icon(symbol)}<b>${title}</b><span class="note">${note}</span>
      </button>`;
    return html`<div class="side-by-side">
      <div class="whole">${photo(this.whole ?? entry.plain, entry.path)}</div>
      <div class="stack">
        ${this.found()}
        ${nameField("Who is it? (optional)", this.name, names, (name) => (this.name = name))}
        ${tick("Frame the face by its eyes", this.byEyes, (byEyes) => {
          this.byEyes = byEyes;
          flow.update();
        })}
        ${use("unsure", "Recognise it", "It becomes the face that you paint on.", () => this.ask())}
        ${faces.length > 1 ? use("faces", `Add all ${faces.length} to the gallery`, "Each face becomes a person.", () => this.enrol()) : use("faces", "Add it to the gallery", "The lab learns this face.", () => this.enrol())}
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

  private found(): unknown {
    const { faces, flow } = this;
    if (faces[0].lacksFace) return html`<p class="note">No face was found in it.</p>`;
    if (faces.length === 1) return undefined;
    const choice = (face: Entry, at: number): TemplateResult =>
      chip(`Face ${at + 1}`, face === this.entry, () => {
        this.entry = face;
        flow.update();
      });
    return html`<p class="note">It has ${faces.length} faces, counted from the left.</p>
      <div class="row" role="group" aria-label="Which face">${faces.map(choice)}</div>`;
  }

  /** One of the faces, as the user has named it and wants it framed. */
  private answered(face: Entry, unnamed: string): Entry {
    const label = (face === this.entry && this.name.trim()) || unnamed;
    return {
      ...face,
      label,
      byEyes: this.byEyes && !!eyesOf(face),
      lacksFace: this.byEyes && face.lacksFace,
    };
  }

  private ask(): void {
    const { flow } = this;
    const probe = this.answered(this.entry, "");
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
    const { inUse, builtIn } = flow.pictures;
    const draft = withProbe(inUse, probe);
    if (!this.byEyes || (probe.byEyes && !doubtAbout(probe, framingOf(draft))))
      return flow.attempt(frameAll(flow.worker, draft, builtIn).then(() => finish(probe)));
    const back = (): void => flow.show(() => new SingleScreen(flow, this.faces, this.name));
    flow.show(() => new EyeScreen(flow, probe, { onward: "Recognise it", draft, finish, back }));
  }

  private enrol(): void {
    const { pictures } = this.flow;
    const entries = this.faces.map((face) => ({
      ...this.answered(face, face.label),
      heldOut: false,
    }));
    const draft = without(
      pictures.draft,
      (old) => old.heldOut && entries.some(({ fingerprint }) => fingerprint === old.fingerprint),
    );
    pictures.edit(addBatch(draft, { entries, skipped: [] }, pictures.builtIn));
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
