/** A canvas is slow to set up, and a list of people has hundreds. */
const AT_ONCE = 40;

const waiting: (() => void)[] = [];
let drawn = 0;

function nextTurn(): void {
  drawn = 0;
  waiting.splice(0, AT_ONCE).forEach(inTurn);
}

/** Makes a canvas's first drawing now, or in a later frame if this one has had its share. */
export function inTurn(draw: () => void): void {
  if (drawn === AT_ONCE) return void waiting.push(draw);
  if (drawn++ === 0) requestAnimationFrame(nextTurn);
  draw();
}
