/** The lab as HTML: in a frame, as an element, and as a whole page. */
import page from "inline:page";
import { inlineScript } from "../../../inline-script.js";
import { BARE, takesPictures } from "../../core/state/parts.js";
import { briefState, readState } from "../../core/state/schema.js";
import type { LabState } from "../../core/state/state.js";

const BLANK_ELEMENT = "<occlusion-lab standalone></occlusion-lab>";

function quoted(address: string): string {
  return `"${address.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

/** JSON's own escapes leave nothing for HTML, or a host's encoding, to misread. */
function stateAttribute(state: LabState): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Reading it puts the keys in one order, so that equal states give equal files.
  const json = JSON.stringify(briefState(readState(state)));
  return `state='${json.replace(/[<>&']|[^ -~]/g, escape)}'`;
}

/** For a course site's column of about 700 px, with the lesson's answer revealed. */
function frameHeight({ hide, view }: LabState): number {
  const isBare = BARE.every((part) => hide.includes(part));
  if (isBare && (view === "recognise" || view === "recover")) return 650;
  return hide.includes("header") ? 1100 : 1140;
}

export function iframeSnippet(link: string, state: LabState): string {
  return (
    `<iframe src=${quoted(link)} title="Occlusion Lab" width="100%" height="${frameHeight(state)}"` +
    ` allow="clipboard-write; fullscreen${takesPictures(state.hide) ? "; camera" : ""}" style="border: 0"></iframe>`
  );
}

export function scriptSnippet(script: string, state: LabState): string {
  const element = `<occlusion-lab ${stateAttribute(state)}></occlusion-lab>`;
  return `<script src=${quoted(script)} defer></script>\n${element}`;
}

/** The standalone page, with the script that is running now, this state and these children. */
export function wholePage(state: LabState, children: string): string {
  const element = `<occlusion-lab standalone ${stateAttribute(state)}>${children}</occlusion-lab>`;
  const filled = page.replace(BLANK_ELEMENT, () => element);
  return inlineScript(filled, `(${occlusionLabScript.toString()})();\n`);
}
