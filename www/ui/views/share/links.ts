import { html, type TemplateResult } from "lit";
import { facesNamed, type Catalogue } from "../../core/catalogue.js";
import { NO_PICTURES, hasPictures, withOwn, type OwnPictures } from "../../core/pictures/own.js";
import { fragmentOf } from "../../core/state/link.js";
import { OWN_SUBJECT } from "../../core/state/recover.js";
import { openingOn, type LabState } from "../../core/state/state.js";
import { memo } from "../../core/values.js";
import type { DialogContext } from "../../core/view.js";
import { button, onValue } from "../../widgets/controls.js";
import { copyField, type Exporter } from "../../widgets/exporter.js";
import { isOnThisMachine, ownAddress, ownScript, readAddress, scriptBeside } from "./address.js";
import { iframeSnippet, scriptSnippet } from "./markup.js";

/** Mail programs and course sites have been known to cut longer ones. */
const LONG_LINK = 4000;

const caution = (words: string): TemplateResult => html`<p class="caution">${words}</p>`;

/** The link and the snippets, which lead to a published copy of the lab. */
export class Links {
  private address: string;
  private link?: { href: string; state: LabState };
  private turn = 0;

  constructor(
    private readonly context: DialogContext,
    private readonly exporter: Exporter,
  ) {
    this.address = ownAddress(context.element);
  }

  render(state: LabState): TemplateResult {
    const page = readAddress(this.address);
    const { lab, pictures, host } = this.context;
    this.refresh(state, this.address, pictures.own);
    const [link, beside] = [page && this.link, page ?? ownScript];
    const embedded = portable(state, lab.catalogue, pictures.own, NO_PICTURES);
    const retype = (address: string): void => {
      this.address = address;
      host.requestUpdate();
    };
    return html`<section class="stack">
      <h3>Link to it, or embed it</h3>
      <label class="address">
        <span class="note">Where the lab’s page is published</span>
        <input type="text" inputmode="url" .value=${this.address} @input=${onValue(retype)} />
      </label>
      ${this.cautions(page)} ${link && this.field("Link", "for a message or a slide", link.href)}
      ${link && this.field("Iframe", "for Canvas, Moodle and most sites", iframeSnippet(link.href, link.state))}
      ${beside && this.field("Script", "for a page of your own", scriptSnippet(scriptBeside(beside), embedded))}
    </section>`;
  }

  /** The pictures that a visitor finds at the address. */
  private get published(): OwnPictures {
    const { element, pictures } = this.context;
    return this.address && this.address === ownAddress(element) ? pictures.enclosed : NO_PICTURES;
  }

  private cautions(page: URL | undefined): TemplateResult[] {
    if (!page) {
      const ask =
        "A link needs the lab’s own page. Publish its index.html, and give the whole address, from https:// on.";
      return [caution(`${ask} Or save this example as one HTML file instead.`)];
    }
    const { own } = this.context.pictures;
    const length = this.link?.href.length ?? 0;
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

  private field(name: string, use: string, text: string): TemplateResult {
    return html`<div class="snippet">
      <p><b>${name}</b> <span class="note">${use}</span></p>
      ${copyField(name, text)}
      ${button(`Copy ${name.toLowerCase()}`, () => void this.exporter.copyText(name, text), "copy")}
    </div>`;
  }

  private readonly refresh = memo((shown: LabState, address: string, own: OwnPictures): void => {
    const [page, turn] = [readAddress(address), ++this.turn];
    if (!page) return;
    const state = portable(shown, this.context.lab.catalogue, own, this.published);
    void fragmentOf(state).then((fragment) => {
      if (turn !== this.turn) return;
      this.link = { href: page.href + fragment, state };
      this.context.host.requestUpdate();
    });
  });
}

/** The state for a lab that has `theirs` in place of the user's pictures, which it never names. */
function portable(
  state: LabState,
  catalogue: Catalogue,
  own: OwnPictures,
  theirs: OwnPictures,
): LabState {
  if (own === theirs) return state;
  const { probes } = facesNamed(withOwn(catalogue, theirs), state.faces);
  const stays =
    probes[state.probe]?.image === facesNamed(catalogue, state.faces).probes[state.probe]?.image;
  const { recover } = state;
  const { source } = recover.picture;
  const isOwn = source === OWN_SUBJECT || own.gallery.some(({ label }) => label === source);
  return {
    ...state,
    probe: stays ? state.probe : openingOn(state.faces).probe % probes.length,
    recover: isOwn ? { ...recover, picture: { ...recover.picture, source: null } } : recover,
  };
}
