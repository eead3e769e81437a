import { percent } from "../format.js";
import { ARROWS, isChord } from "../keys.js";
import type { Hand } from "./hand.js";

const STEP = 0.02;
const LARGE_STEP = 0.1;

export const INSTRUCTIONS =
  "Arrows move, further with Shift. Space starts and ends a mark. Escape cancels it.";

function within(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}

/** Does what a key asks of the hand, and says whether it asked anything. */
export function steer(hand: Hand, event: KeyboardEvent): boolean {
  if (isChord(event)) return false;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const step = event.shiftKey ? LARGE_STEP : STEP;
    hand.moveTo([within(hand.at[0] + step * arrow[0]), within(hand.at[1] + step * arrow[1])]);
  } else if (event.key === " " || event.key === "Enter") {
    if (event.repeat) return true;
    if (hand.isDown) hand.lift();
    else hand.press();
  } else if (event.key === "Escape" && hand.isDown) hand.abandon();
  else return false;
  return true;
}

export function whereabouts({ at: [x, y], isDown }: Hand): string {
  return `${isDown ? "Painting" : "Cursor"} at ${percent(within(x))} across, ${percent(within(y))} down.`;
}
