import { html, nothing, type TemplateResult } from "lit";
import { button } from "../dialog-controls.js";
import { fragmentOf } from "../embed/link.js";
import { NO_PICTURES, type OwnPictures } from "../own-pictures.js";
import { memo } from "../memo.js";
import type { LabState } from "../state.js";
import type { ViewHost } from "../view.js";
import type { Workbench } from "../workbench.js";
import { isOnThisMachine, readAddress, scriptBeside, usualAddress } from "./address.js";
import { copyField } from "./copy-field.js";
import type { Courier } from "./courier.js";
import { picturesInside } from "./enclosed.js";
import { iframeSnippet, scriptSnippet } from "./markup.js";
import { hasPictures, portable } from "./portable.js";

/** Mail programs and course sites have been known to cut longer ones. */
const LONG_LINK = 4000;

interface Texts {
  link: string;
  iframe: string;
  script: string;
}

const caution = (words: string): TemplateResult => html`<p class="caution">${words}</p>`;

/** The link and the snippets, which lead to a published copy of the lab. */
export class Links {
  private address: string;
  private texts?: Texts;
  private turn = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly host: ViewHost & HTMLElement,
  ) {
    this.address = usualAddress(host);
  }

  render(state: LabState, courier: Courier): TemplateResult {
    const page = readAddress(this.address);
    this.refresh(state, this.address, this.bench.own);
    const retype = ({ target }: Event): void => {
      this.address = (target as HTMLInputElement).value;
      this.host.requestUpdate();
    };
    return html`<section class="stack">
      <h3>Link to it, or embed it</h3>
      <label class="address">
        <span class="note">Where the lab’s page is published</span>
        <input type="text" inputmode="url" .value=${this.address} @input=${retype} />
      </label>
      ${this.cautions(page)} ${page && this.texts ? this.fields(this.texts, courier) : nothing}
    </section>`;
  }

  /** The pictures that a visitor finds at the address. */
  private get published(): OwnPictures {
    const isHere = this.host.hasAttribute("standalone") && this.address === usualAddress(this.host);
    return (isHere && picturesInside(this.host)) || NO_PICTURES;
  }

  private cautions(page: URL | undefined): TemplateResult[] {
    if (!page) {
      const ask = "Give the whole address of the lab’s index.html, from https:// on.";
      return [caution(`${ask} If it is not published, save it as one HTML file instead.`)];
    }
    const { own } = this.bench;
    const length = this.texts?.link.length ?? 0;
    const { published } = this;
    const instead = published === NO_PICTURES ? "the built-in faces" : "those saved in this page";
    return [
      isOnThisMachine(page) &&
        "This address works only on this machine. For anyone else, save it as one HTML file, or give the address of a published copy.",
      own === published
        ? hasPictures(own) &&
          "The link and the iframe lead to this page, which holds your pictures. The script snippet cannot carry them, and opens the built-in faces."
        : (hasPictures(own) || hasPictures(published)) &&
          `A link or snippet cannot carry your own pictures, so these open ${instead}. The HTML file does carry them.`,
      length > LONG_LINK &&
        `The link has ${length.toLocaleString("en")} characters, and some sites cut long links. The file has no such limit.`,
    ].flatMap((words) => (words ? caution(words) : []));
  }

  private fields({ link, iframe, script }: Texts, courier: Courier): TemplateResult[] {
    const field = (name: string, use: string, text: string): TemplateResult =>
      html`<div class="snippet">
        <p><b>${name}</b> <span class="note">${use}</span></p>
        ${copyField(name, text)}
        ${button(`Copy ${name.toLowerCase()}`, () => void courier.copyText(name, text), "copy")}
      </div>`;
    return [
      field("Link", "for a message or a slide", link),
      field("Iframe", "for Canvas, Moodle and most sites", iframe),
      field("Script", "needs occlusion-lab.js beside the page", script),
    ];
  }

  private readonly refresh = memo((state: LabState, address: string, own: OwnPictures): void => {
    const [page, turn] = [readAddress(address), ++this.turn];
    if (!page) return;
    const linked = portable(state, this.bench.catalogue, own, this.published);
    const embedded = portable(state, this.bench.catalogue, own, NO_PICTURES);
    void fragmentOf(linked).then((fragment) => {
      if (turn !== this.turn) return;
      const link = page.href + fragment;
      const script = scriptSnippet(scriptBeside(page), embedded);
      this.texts = { link, iframe: iframeSnippet(link, linked), script };
      this.host.requestUpdate();
    });
  });
}
