import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import {
  amend,
  doubtAbout,
  framingOf,
  isFramed,
  people,
  pictureOf,
  without,
} from "../../core/pictures/draft.js";
import type { Draft, Entry, Framing } from "../../core/pictures/draft.js";
import { counted } from "../../core/words.js";
import { button, iconButton } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { moveFocus } from "../../widgets/keys.js";
import { photo } from "../../widgets/picture.js";
import { clickEyes } from "./eye-step.js";
import { nameField, skipToFooter, type Flow } from "./screen.js";

/** Thousands of thumbnails would be slow, so the list grows by these amounts when asked. */
const PAGE = { people: 40, firstTiles: 10, moreTiles: 100 };
const HELD_OUT_SHOWN = 3;

const idsOf = (entries: Entry[]): Set<number> => new Set(entries.map(({ id }) => id));

/** The draft's people and their pictures, which can be selected and changed. */
export class Roster {
  private readonly selected = new Set<number>();
  private readonly tilesShown = new Map<string, number>();
  private peopleShown = PAGE.people;
  private destination = "";
  private isPressing = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly flow: Flow,
    private readonly edit: (draft: Draft) => void,
  ) {
    const options = { capture: true, signal: this.listening.signal };
    const release = (): void => {
      this.isPressing = false;
      setTimeout(() => flow.update());
    };
    addEventListener("mousedown", () => (this.isPressing = true), options);
    addEventListener("mouseup", release, options);
  }

  dispose(): void {
    this.listening.abort();
  }

  render(): TemplateResult {
    const { entries, latest } = this.flow.pictures.draft;
    const framing = framingOf(this.flow.pictures.draft);
    const isNew = ([, theirs]: [string, Entry[]]): number =>
      Number(theirs.some(({ id }) => latest.has(id)));
    const everyone = [...people(entries)].sort((a, b) => isNew(b) - isNew(a));
    const hidden = everyone.length - this.peopleShown;
    const showMore = (): void => {
      this.peopleShown += PAGE.people;
      this.flow.update();
    };
    return html`${skipToFooter("Skip the list of people")}
      <ul class="roster" aria-label="People">
        ${repeat(
          everyone.slice(0, this.peopleShown),
          ([, [first]]) => first?.id,
          ([label, theirs]) => this.person(label, theirs, framing),
        )}
      </ul>
      ${hidden > 0 ? button(`Show more people (${hidden} left)`, showMore) : nothing}`;
  }

  /** What can be done with the selected pictures, if there are any. */
  actions(): TemplateResult | undefined {
    const { pictures } = this.flow;
    const picked = pictures.draft.entries.filter(({ id }) => this.selected.has(id));
    if (picked.length === 0) return undefined;
    const ids = idsOf(picked);
    const finish = (changed?: Draft): void => {
      this.selected.clear();
      if (changed) this.edit(changed);
      else this.flow.update();
    };
    const heldOut = !picked.every((entry) => entry.heldOut);
    const move = (event: Event): void => {
      event.preventDefault();
      const label = this.destination.trim();
      if (label) finish(amend(pictures.draft, ids, { label }));
    };
    const names = pictures.draft.entries.map(({ label }) => label);
    return html`<b role="status">${picked.length} selected</b>
      ${button(heldOut ? "Hold out" : "Put in the gallery", () =>
        finish(amend(pictures.draft, ids, { heldOut })),
      )}
      ${button("Set the eyes", () => clickEyes(this.flow, picked))}
      ${button("Remove", () => finish(without(pictures.draft, ({ id }) => ids.has(id))))}
      <form class="row" @submit=${move}>
        ${nameField("Move to", this.destination, names, (name) => (this.destination = name))}
        <button class="button">Move</button>
      </form>
      ${iconButton("wrong", "Clear the selection", () => finish())}`;
  }

  private person(label: string, theirs: Entry[], framing: Framing): TemplateResult {
    const { pictures } = this.flow;
    const [name, ids] = [label || "Unnamed", idsOf(theirs)];
    const held = theirs.filter(({ heldOut }) => heldOut);
    const enrolled = theirs.filter(({ heldOut }) => !heldOut);
    const room = this.tilesShown.get(label) ?? PAGE.firstTiles;
    const first = enrolled.slice(0, room - Math.min(held.length, HELD_OUT_SHOWN));
    const shown = [...first, ...held.slice(0, room - first.length)];
    const hidden = theirs.length - shown.length;
    const rename = (event: Event): void => {
      const renamed = (event.target as HTMLInputElement).value.trim();
      if (renamed) pictures.edit(amend(pictures.draft, ids, { label: renamed }));
      // A merge moves the rows, which must not happen under the press that ended the typing.
      if (!this.isPressing) this.flow.update();
    };
    const showMore = (): void => {
      this.tilesShown.set(label, room + PAGE.moreTiles);
      this.flow.update();
    };
    const more = html`<button class="tile more" tabindex="-1" @click=${showMore}>
      ${hidden} more
    </button>`;
    return html`<li>
      <div class="who">
        <input
          type="text"
          aria-label="Name of ${name}"
          placeholder="Unnamed"
          .value=${live(label)}
          @change=${rename}
        />
        <p class="note">${enrolled.length} in the gallery, ${held.length} held out</p>
      </div>
      <div class="tiles" role="toolbar" aria-label="Pictures of ${name}" @keydown=${moveFocus}>
        ${shown.map((entry, index) => this.tile(entry, index, framing))}
        ${hidden > 0 ? more : nothing}
      </div>
      ${iconButton("clear", `Remove ${name}, ${counted(theirs.length, "picture")}`, () =>
        this.edit(without(pictures.draft, (entry) => ids.has(entry.id))),
      )}
      ${theirs.some(({ id }) => this.selected.has(id)) ? skipToFooter("Change the selected") : nothing}
    </li>`;
  }

  private tile(entry: Entry, index: number, framing: Framing): TemplateResult {
    const { id, path, heldOut } = entry;
    const toggle = ({ currentTarget }: Event): void => {
      if (!this.selected.delete(id)) this.selected.add(id);
      this.flow.update();
      // The footer may have grown over it.
      requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
    };
    const doubt = doubtAbout(entry, framing);
    const selected = this.selected.has(id);
    return html`<button
      class="tile ${isFramed(entry, framing) || entry.isCropped ? "" : "unframed"}"
      title=${path}
      tabindex=${index === 0 ? 0 : -1}
      aria-pressed=${selected}
      @click=${toggle}
    >
      ${photo(pictureOf(entry, framing), path)}
      ${doubt ? html`<span class="tag doubt">${doubt}</span>` : nothing}
      ${heldOut ? html`<span class="tag">held out</span>` : nothing}
      ${selected ? html`<span class="corner">${icon("right")}</span>` : nothing}
    </button>`;
  }
}
