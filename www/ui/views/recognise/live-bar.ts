/** Live's preview and controls. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import type { Point } from "../../../api/core.js";
import { button, menu } from "../../widgets/controls.js";
import type { Feed } from "./feed.js";
import { SHOTS, type Live } from "./live.js";

function preview({ video, isMirrored }: Feed, eyes: Live["eyes"]): TemplateResult {
  const mark = ([x, y]: Point): TemplateResult =>
    html`<i .style=${`left: ${100 * x}%; top: ${100 * y}%`}></i>`;
  return html`<div class="preview ${isMirrored ? "mirrored" : ""}">
    ${video} ${eyes?.map(mark)}
  </div>`;
}

function standing({ eyes, enrolling, isFrozen, isExplaining, people }: Live): string {
  if (eyes === undefined) return "Starting…";
  if (eyes === null) return "Nobody is in view.";
  if (enrolling)
    return `Learning ${enrolling.label}’s face. Look at the camera, and move a little.`;
  if (isExplaining) return "Frozen. Why, below, shows how this frame was solved.";
  if (isFrozen) return "Frozen. Open Why to see how this frame was solved.";
  const last = people.at(-1);
  return last
    ? `${last.label} is enrolled. Now cover part of the face.`
    : "Type a name, and look at the camera for two seconds.";
}

function nameForm(live: Live): TemplateResult {
  const enrol = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    live.enrol(form.querySelector("input")?.value.trim() || `Guest ${live.people.length + 1}`);
    form.reset();
  };
  const focus = (field?: Element): void =>
    queueMicrotask(() => (field as HTMLElement | undefined)?.focus({ preventScroll: true }));
  return html`<form @submit=${enrol}>
    <input
      type="text"
      aria-label="Name"
      placeholder="Name"
      maxlength="40"
      autocomplete="off"
      ${guard([live.feed], () => ref(focus))}
    />
    <button class="button">Enrol</button>
  </form>`;
}

function cameraMenu(live: Live, { cameras, settings }: Feed): unknown {
  const choices = cameras.map(({ deviceId, label }, at): [string, string] => [
    deviceId,
    label || `Camera ${at + 1}`,
  ]);
  return choices.length > 1
    ? menu("Camera", choices, settings?.deviceId ?? "", (id) => live.start(id))
    : nothing;
}

export function liveBar(live: Live, feed: Feed): TemplateResult {
  const { enrolling, isFrozen, people } = live;
  const source =
    feed.source instanceof File
      ? feed.source.name
      : feed.settings && html`<span class="on-air">Camera on</span>`;
  return html`<section class="live-bar card" aria-label="Live">
    ${preview(feed, live.eyes)}
    <div class="live-words">
      <p role="status"><b>${standing(live)}</b></p>
      <p class="note">
        ${source} Nothing leaves this machine, and nobody is kept unless you say so.
      </p>
      ${enrolling && html`<progress aria-label="Enrolling" max=${SHOTS} value=${enrolling.pictures.length}></progress>`}
    </div>
    <div class="live-controls">
      ${nameForm(live)} ${cameraMenu(live, feed)}
      ${button(isFrozen ? "Resume" : "Freeze", () => live.freeze(!isFrozen), isFrozen ? "play" : "pause")}
      ${people.length > 0 ? button("Keep in Your pictures", () => live.keep(), "save") : nothing}
    </div>
  </section>`;
}
