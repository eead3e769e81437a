/** The little that the page knows of methods beyond their table. A method needs no entry. */

/** By method: what a reader must know to compare its curve fairly with the others. */
export const CAVEATS: Partial<Record<string, string>> = {
  lga: "LGA was developed on these faces, and searches over shifts while the others do not.",
};

/** By automatic parameter: where its slider starts, if the middle of its range is of no use. */
export const MANUAL_STARTS: Partial<Record<string, number>> = { mu: 20 };
