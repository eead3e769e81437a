import { html, nothing } from "lit";
import { button, mainButton } from "../dialog-controls.js";
import { icon } from "../icons.js";
import { waysIn } from "./parts.js";
import type { Flow, Screen } from "./screen.js";

/** The ways in, for as long as the draft is empty. */
export function startScreen(flow: Flow): Screen {
  const { desk } = flow;
  const undo = (): void => {
    desk.undo();
    flow.home();
  };
  const useBuiltIn = (): void => {
    desk.useBuiltIn();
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
            <b>Many people</b> Give each a folder, or name the files like <code>ann_03.jpg</code>.
          </li>
        </ul>`,
    footer: () => {
      const inUse = desk.inUse.entries.length > 0;
      if (!desk.canUndo && !inUse) return undefined;
      return html`${desk.canUndo ? button("Undo", undo, "undo") : nothing}
      ${inUse ? mainButton("Back to the built-in faces", useBuiltIn) : nothing}`;
    },
  };
}
