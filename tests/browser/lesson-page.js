import assert from "node:assert/strict";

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

  /** Ties a check to the claim that it tests, so that neither can change alone. @param {string} claim */
  async claims(claim, holds, evidence) {
    const words = (await this.card.innerText()).replace(/\s+/g, " ");
    assert.ok(words.includes(claim), `the step no longer says "${claim}"`);
    assert.ok(holds, `"${claim}" is not borne out by ${JSON.stringify(evidence)}`);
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

  /** The number that `pattern` captures from the step's words. @param {RegExp} pattern */
  async number(pattern) {
    return Number(pattern.exec(await this.card.innerText())[1].replaceAll(",", ""));
  }

  /** The largest singular value's share of their sum, in percent. */
  largest() {
    return this.number(/The largest is (\d+)%/);
  }

  /** The mean grey of a picture's rows between two shares of its height. */
  grey(name, from, to) {
    return this.page.getByRole("img", { name, exact: true }).evaluate(
      (canvas, shares) => {
        const [top, bottom] = shares.map((share) => Math.round(share * canvas.height));
        const { data } = canvas.getContext("2d").getImageData(0, top, canvas.width, bottom - top);
        return data.reduce((sum, level, at) => (at % 4 ? sum : sum + level), 0) / (data.length / 4);
      },
      [from, to],
    );
  }
}
