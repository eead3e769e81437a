import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { amend, awaitsEyes, people, pictureOf, without } from "../../core/pictures/draft.js";
import type { Draft, Entry } from "../../core/pictures/draft.js";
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

  constructor(
    private readonly flow: Flow,
    private readonly edit: (draft: Draft) => void,
  ) {}

  render(): TemplateResult {
    const { entries, latest } = this.flow.pictures.draft;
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
          ([label, theirs]) => this.person(label, theirs),
        )}
      </ul>
      ${hidden > 0 ? button(`Show more people (${hidden} left)`, showMore) : nothing}`;
  }

  /** What can be done with the selected pictures, if there are any. */
  actions(): TemplateResult | undefined {
    const { draft } = this.flow.pictures;
    const picked = draft.entries.filter(({ id }) => this.selected.has(id));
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
      if (label) finish(amend(draft, ids, { label }));
    };
    const names = draft.entries.map(({ label }) => label);
    return html`<b role="status">${picked.length} selected</b>
      ${button(heldOut ? "Hold out" : "Put in the gallery", () =>
        finish(amend(draft, ids, { heldOut })),
      )}
      ${button("Set the eyes", () => clickEyes(this.flow, picked))}
      ${button("Remove", () => finish(without(draft, ({ id }) => ids.has(id))))}
      <form class="row" @submit=${move}>
        ${nameField("Move to", this.destination, names, (name) => (this.destination = name))}
        <button class="button">Move</button>
      </form>
      ${iconButton("wrong", "Clear the selection", () => finish())}`;
  }

  private person(label: string, theirs: Entry[]): TemplateResult {
    const { pictures } = this.flow;
    const name = label || "Unnamed";
    const held = theirs.filter(({ heldOut }) => heldOut);
    const enrolled = theirs.filter(({ heldOut }) => !heldOut);
    const room = this.tilesShown.get(label) ?? PAGE.firstTiles;
    const first = enrolled.slice(0, room - Math.min(held.length, HELD_OUT_SHOWN));
    const shown = [...first, ...held.slice(0, room - first.length)];
    const hidden = theirs.length - shown.length;
    const rename = (event: Event): void => {
      const renamed = (event.target as HTMLInputElement).value.trim();
      if (renamed) this.edit(amend(pictures.draft, idsOf(theirs), { label: renamed }));
      else this.flow.update();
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
        ${shown.map((entry, index) => this.tile(entry, index))} ${hidden > 0 ? more : nothing}
      </div>
      ${iconButton("clear", `Remove ${name}, ${counted(theirs.length, "picture")}`, () =>
        this.edit(without(pictures.draft, (entry) => entry.label === label)),
      )}
      ${theirs.some(({ id }) => this.selected.has(id)) ? skipToFooter("Change the selected") : nothing}
    </li>`;
  }

  private tile(entry: Entry, index: number): TemplateResult {
    const { id, path, heldOut } = entry;
    const toggle = ({ currentTarget }: Event): void => {
      if (!this.selected.delete(id)) this.selected.add(id);
      this.flow.update();
      // The footer may have grown over it.
      requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
    };
    const selected = this.selected.has(id);
    return html`<button
      class="tile ${awaitsEyes(entry) ? "unframed" : ""}"
      title=${path}
      tabindex=${index === 0 ? 0 : -1}
      aria-pressed=${selected}
      @click=${toggle}
    >
      ${photo(pictureOf(entry), path)}
      ${heldOut ? html`<span class="tag">held out</span>` : nothing}
      ${selected ? html`<span class="corner">${icon("right")}</span>` : nothing}
    </button>`;
  }
}
