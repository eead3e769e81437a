/** How a crowd's clusters are shown. */
import { html, nothing, type TemplateResult } from "lit";
import type { Grouping } from "../../worker/protocol.js";
import { percent } from "../format.js";
import { RISING } from "../picture/palettes.js";
import { brightened, photo } from "../picture/picture.js";
import type { Recoverer } from "./recoverer.js";
import { standing } from "./standing.js";

/** One row for each cluster. A face bears its person's letter, which is its row on the easel. */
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
  const { width = 1, height = 1 } = found?.faces[0] ?? {};
  return html`<section
    class="grouping answer"
    aria-label=${title}
    .style=${`--picture-shape: ${width} / ${height}`}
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
  const [asTheyAre, cleaned] = clustering?.found?.groupings ?? [];
  const labels = clustering?.request.labels ?? [];
  return html`${grouping("Without cleaning", asTheyAre, labels)}
  ${grouping(`Cleaned by ${method.short}`, cleaned, labels)}`;
}
