/** The lesson as a student meets it. Every figure is read from the page. */
export class LessonPage {
  /** @param {Awaited<ReturnType<ReturnType<typeof import("./lab-page.js").useBrowser>>>} lab */
  constructor(lab) {
    this.lab = lab;
    this.page = lab.page;
    this.card = lab.page.locator(".lesson");
  }

  /** Goes to a step, and reveals its answer. @param {number} step */
  async open(step) {
    await this.lab.tab("Lesson").click();
    await this.page.getByRole("button", { name: new RegExp(`^${step} `) }).click();
    await this.lab.button("Reveal the answer").click();
  }

  /** @param {string} label @param {number} value */
  slide(label, value) {
    return this.page.getByRole("slider", { name: label }).fill(String(value));
  }

  /** For each method, once all is counted: its verdict on this face, and how many it got right. */
  async results() {
    await this.card.locator('.results[aria-busy="false"]').waitFor({ timeout: 120_000 });
    const rows = await this.card.locator(".results tbody tr").allInnerTexts();
    return rows.map((row) => ({
      right: /\bRight\b/.test(row),
      sure: !/unsure|Can’t tell/.test(row),
      rate: Number(/(\d+) of 118/.exec(row)[1]),
    }));
  }
}
