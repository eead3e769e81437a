import { html, type TemplateResult } from "lit";
import type { Separation, Separations } from "../../../worker/protocol.js";
import { bars, dots, line, plot } from "../../widgets/charts/plot.js";
import { linearScale, logScale } from "../../widgets/charts/scale.js";
import { course } from "../../widgets/charts/words.js";

/** Past the highest rank on offer, so that the drop to zero shows. */
const SHOWN = 36;
/** Smaller shares of the largest value are left out. */
const FLOOR = 1e-4;

function points(values: Float32Array | undefined): [number, number][] {
  const shown = [...(values?.subarray(0, SHOWN) ?? [])];
  const floor = FLOOR * (shown[0] ?? 0);
  return shown.filter((value) => value > floor).map((value, index) => [index + 1, value]);
}

/** The singular values before and after. */
export function spectra(
  all: Separations | undefined,
  found: Separation | undefined,
): TemplateResult {
  const [damaged, original] = [points(all?.before.singularValues), points(all?.originalValues)];
  const recovered = points(found?.singularValues);
  const courses = [
    course("Damaged", damaged),
    course("Recovered", recovered),
    course("Original", original),
  ];
  return html`<section class="spectra answer" part="spectra">
    <h2>Singular values</h2>
    <ul class="spectra-key">
      <li class="before" ?hidden=${!!all && damaged.length === 0}>Damaged</li>
      <li class="after">Recovered</li>
      <li class="original" ?hidden=${!!all && original.length === 0}>Original</li>
    </ul>
    ${plot({
      description: `Singular values, largest first. ${courses.join(" ")}${found ? ` The recovered matrix has rank ${found.rank}.` : ""}`,
      x: linearScale(0.4, Math.min(all?.before.singularValues?.length ?? SHOWN, SHOWN) + 0.6, 1),
      y: logScale([...damaged, ...original, ...recovered].map(([, value]) => value)),
      xTitle: "largest first",
      marks: (axes) => [
        bars(axes, recovered, "strong"),
        line(axes, damaged, "before"),
        dots(axes, original, "original"),
      ],
    })}
  </section>`;
}
