import { claim } from "../../widgets/keys.js";

/** While a point is hovered or focused, Escape puts away the tip that covers its neighbours. */
export function watchTip({ type, currentTarget }: Event): void {
  const point = currentTarget as HTMLElement;
  const watch = new AbortController();
  const { signal } = watch;
  const dismiss = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    watch.abort();
    if (!point.matches(":is(:hover, :focus-visible):not(.dismissed)")) return;
    claim(event);
    point.classList.add("dismissed");
  };
  point.classList.remove("dismissed");
  point.addEventListener(type === "focus" ? "blur" : "pointerleave", () => watch.abort(), {
    signal,
  });
  window.addEventListener("keydown", dismiss, { capture: true, signal });
}
