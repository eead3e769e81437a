/** A lab this near the screen starts, so that it is ready when it is scrolled to. */
const MARGIN = "200px";

/**
 * Resolves when the element is first on screen, and reports every change until `signal` aborts.
 * An element in a closed section or a hidden slide has no size, and so is not on screen.
 */
export function watchVisibility(
  element: Element,
  signal: AbortSignal,
  changed: (visible: boolean) => void,
): Promise<void> {
  return new Promise((resolve) => {
    const report = (entries: IntersectionObserverEntry[]): void => {
      const latest = entries.at(-1);
      const visible = !!latest?.isIntersecting && latest.boundingClientRect.width > 0;
      changed(visible);
      if (visible && !signal.aborted) resolve();
    };
    const crossing = new IntersectionObserver(report, { rootMargin: MARGIN });
    // Growing from no width crosses no threshold, so ask again.
    const growing = new ResizeObserver(() => {
      crossing.unobserve(element);
      crossing.observe(element);
    });
    crossing.observe(element);
    growing.observe(element);
    signal.addEventListener("abort", () =>
      [crossing, growing].forEach((each) => each.disconnect()),
    );
  });
}
