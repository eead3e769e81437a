/**
 * Prints rows whose keys are the headings. Numbers get three figures.
 * @param {string} title
 * @param {Record<string, string | number>[]} rows
 */
export function printTable(title, rows) {
  /** @param {string | number} cell */
  const text = (cell = "") =>
    typeof cell === "string" ? cell : cell >= 100 ? cell.toFixed(0) : cell.toPrecision(3);
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => text(row[heading])))];
  const widths = headings.map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  console.log(`\n${title}`);
  for (const line of lines) {
    const cells = line.map((cell, at) => cell[at ? "padStart" : "padEnd"](widths[at]));
    console.log(cells.join("  ").trimEnd());
  }
}

/** @type {(value: number, base: number) => string} */
export const ratio = (value, base) => `${(value / base).toFixed(1)}×`;

/**
 * Prints a case's rows. Those of a case a tenth the size add how each of `figures` grew.
 * @template {Record<string, string | number>} Row
 * @param {string} title
 * @param {Row[]} rows
 * @param {Row[] | undefined} tenth
 * @param {(keyof Row & string)[]} figures
 */
export function printWithGrowth(title, rows, tenth, figures) {
  /** @type {(row: Row, at: number) => Row} */
  const grown = (row, at) => {
    const growth = figures.map((name) => ratio(Number(row[name]), Number(tenth?.[at][name])));
    return { ...row, [`growth of ${figures.join(", ")}`]: growth.join(" ") };
  };
  printTable(title, tenth ? rows.map(grown) : rows);
}
