/** How a crowd's clusters are shown. */
import { html, nothing, type TemplateResult } from "lit";
import type { Grouping } from "../../../worker/protocol.js";
import { RISING } from "../../core/palettes.js";
import { percent } from "../../core/words.js";
import { brightened, photo, shapeOf } from "../../widgets/picture.js";
import { standing } from "../../widgets/progress.js";
import type { Recoverer } from "./recoverer.js";

/** One row for each cluster. A face bears its person's letter, which is its row in the crowd. */
function clusterRows({ assignments, faces }: Grouping, labels: string[]): TemplateResult[] {
  const people = [...new Set(labels)];
  const face = (index: number): TemplateResult => {
    const label = labels[index] ?? "";
    const person = people.indexOf(label);
    return html`<li .style=${`--hue: ${person * 137}`}>
      ${photo(faces[index], label)}<b aria-hidden="true">${String.fromCharCode(65 + person)}</b>
    </li>`;
  };
  const members = (cluster: number): number[] =>
    [...faces.keys()].filter((index) => assignments[index] === cluster);
  return [...new Set(assignments)].map(
    (cluster, row) =>
      html`<ul class="cluster" aria-label="Cluster ${row + 1}">
        ${members(cluster).map(face)}
      </ul>`,
  );
}

function grouping(title: string, found: Grouping | undefined, labels: string[]): TemplateResult {
  return html`<section
    class="grouping answer"
    aria-label=${title}
    .style=${shapeOf(found?.faces[0])}
  >
    <h2>${title}</h2>
    <div class="clusters">${found ? clusterRows(found, labels) : nothing}</div>
    <figure class="affinity">
      <p class="accuracy">
        <b>${found?.accuracy === undefined ? "–" : percent(found.accuracy)}</b> in the right group
      </p>
      ${found ? brightened(found.affinity, "Affinity matrix", RISING) : nothing}
      <figcaption class="note">Affinity: light where two faces seem alike</figcaption>
      ${standing(found)}
    </figure>
  </section>`;
}

export function groupings({ clustering, method }: Recoverer): TemplateResult {
  const [asTheyAre, cleaned] = clustering.reply?.groupings ?? [];
  const labels = clustering.asked?.labels ?? [];
  return html`${grouping("Without cleaning", asTheyAre, labels)}
  ${grouping(`Cleaned by ${method.short}`, cleaned, labels)}`;
}
