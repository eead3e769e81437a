import { html, nothing } from "lit";
import { button, mainButton } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { waysIn, type Flow, type Screen } from "./screen.js";

/** The ways in, for as long as the draft is empty. */
export function startScreen(flow: Flow): Screen {
  const { pictures } = flow;
  const undo = (): void => {
    pictures.history.undo();
    flow.home();
  };
  const useBuiltIn = (): void => {
    pictures.useBuiltIn();
    flow.close();
  };
  return {
    title: "Your pictures",
    body: () =>
      html`<div class="drop-zone">
          ${icon("photo")}
          <h3>Drop or paste photos, a folder or a zip</h3>
          <p class="note">JPEG, PNG, WebP, GIF, BMP, TIFF or PGM</p>
          ${waysIn(flow)}
        </div>
        <ul class="ideas">
          <li><b>Yourself</b> Take a few shots, cover your face, and see if it still knows you.</li>
          <li><b>One picture</b> Have it recognised, cover faces with it, or recover it.</li>
          <li>
            <b>Many people</b> Give each a folder, name the files like <code>ann_03.jpg</code>, or
            bring a class photo.
          </li>
        </ul>`,
    footer: () => {
      const inUse = pictures.inUse.entries.length > 0;
      if (!pictures.history.canUndo && !inUse) return undefined;
      return html`${pictures.history.canUndo ? button("Undo", undo, "undo") : nothing}
      ${inUse ? mainButton("Back to the built-in faces", useBuiltIn) : nothing}`;
    },
  };
}
