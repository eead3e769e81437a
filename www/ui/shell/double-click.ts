const DOUBLE_CLICK = { ms: 500, pixels: 5 };

/** If the first of two clicks brings something else under the pointer, the second is not meant for it. */
export function ignoreStraySecondClicks(root: Element | DocumentFragment): void {
  let first: { click: MouseEvent; button: Element } | undefined;
  let isStray = false;
  const filter = (event: Event): void => {
    const press = event as MouseEvent;
    const button = (event.target as Element).closest("button");
    if (event.type === "pointerdown") {
      isStray =
        !!first &&
        button !== first.button &&
        press.timeStamp - first.click.timeStamp < DOUBLE_CLICK.ms &&
        Math.hypot(press.x - first.click.x, press.y - first.click.y) < DOUBLE_CLICK.pixels;
    } else if (press.detail === 0) return;
    else first = button && !isStray ? { click: press, button } : undefined;
    if (!isStray) return;
    event.stopPropagation();
    event.preventDefault();
  };
  for (const type of ["pointerdown", "click"]) root.addEventListener(type, filter, true);
}
