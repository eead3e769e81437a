import { html, type TemplateResult } from "lit";
import { slider } from "../controls.js";
import type { Slice } from "../store.js";
import { RANGES, type Knob, type LessonState } from "./state.js";

export function knob(
  lesson: Slice<LessonState>,
  key: Knob,
  label: string,
  step: number,
  inWords: (value: number) => string = String,
): TemplateResult {
  const [min, max] = RANGES[key];
  const value = lesson.state[key];
  const set: Parameters<typeof slider>[0]["set"] = (to, pace) => lesson.update({ [key]: to }, pace);
  return slider({ label, text: inWords(value), min, max, step, value, set });
}

export function chip(label: string, pressed: boolean, press: () => void): TemplateResult {
  return html`<button class="chip" aria-pressed=${pressed} @click=${press}>${label}</button>`;
}

export function toggle(
  lesson: Slice<LessonState>,
  key: "gathered" | "stranger",
  label: string,
): TemplateResult {
  return chip(label, lesson.state[key], () => lesson.update({ [key]: !lesson.state[key] }));
}

export const degrees = (angle: number): string => `${angle}°`;
