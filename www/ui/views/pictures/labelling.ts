/** Shows which part of the latest pictures' paths names the people, and offers the others. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { LabelBy } from "../../../api/core.js";
import { people, type Draft, type Entry } from "../../core/pictures/draft.js";
import { counted } from "../../core/words.js";

const NAMES_SHOWN = 3;

function titleOf(labelBy?: LabelBy): string {
  if (labelBy === undefined) return "Folders and file names";
  if (labelBy === "file") return "File names";
  return labelBy === 1 ? "Folders" : `Folders ${labelBy} levels up`;
}

function relabelled(entry: Entry, choice: number): Entry {
  const { label, heldOut } = entry.labellings?.[choice] ?? entry;
  return { ...entry, label, heldOut };
}

export function whoIsWho(draft: Draft, edit: (change: (draft: Draft) => Draft) => void): unknown {
  const isLatest = ({ id, labellings }: Entry): boolean => draft.latest.has(id) && !!labellings;
  const latest = draft.entries.filter(isLatest);
  const labellings = latest[0]?.labellings ?? [];
  if (labellings.length < 2) return nothing;
  const answers = labellings.map(({ labelBy }, choice) => {
    const changed = latest.map((entry) => relabelled(entry, choice));
    const names = [...people(changed).keys()];
    const some = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ", …" : "");
    const choose = (): void =>
      edit((now) => ({
        ...now,
        entries: now.entries.map((it) => (isLatest(it) ? relabelled(it, choice) : it)),
      }));
    return html`<label class="tick">
      <input
        type="radio"
        name="labelling"
        .checked=${live(changed.every(({ label }, at) => label === latest[at]?.label))}
        @change=${choose}
      />${titleOf(labelBy)}: ${some} (${counted(names.length, "person", "people")})
    </label>`;
  });
  return html`<fieldset class="labelling">
    <legend>People are named by</legend>
    ${answers}
  </fieldset>`;
}
