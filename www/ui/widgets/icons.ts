import { html, type TemplateResult } from "lit";

/** Outlines on a 24 × 24 grid, and an optional solid part. */
const ICONS = {
  text: ["M5 8V5h14v3M12 5v14M9 19h6"],
  brush: ["M20 4c-4 1-8 5-10 8l2 2c3-2 7-6 8-10z", "M8.5 14c-3 0-2.5 4-5.5 5.5 4 1.5 8 0 7.5-3.5z"],
  block: ["", "M5 5h14v14H5z"],
  bar: ["M6 4h12v16H6z", "M2.5 13 20.5 7l1 4-18 6z"],
  sunglasses: ["M2 9h20", "M3.5 9h7v3a3.5 3.5 0 0 1-7 0zM13.5 9h7v3a3.5 3.5 0 0 1-7 0z"],
  scarf: ["M6 11V9a6 6 0 0 1 12 0v2", "M5 12q7 3 14 0v4l-2 .8V21h-3v-3.5q-5 .5-9-1.5z"],
  texture: ["M4 4h16v16H4zM4 10l6-6M4 16 16 4M8 20 20 8M14 20l6-6"],
  photo: ["M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4", "M15 8h2v2h-2z"],
  noise: [
    "",
    "M5 5h1v1H5zM12 4h1v1h-1zM18 7h1v1h-1zM9 10h1v1H9zM15 12h1v1h-1zM4 14h1v1H4zM10 17h1v1h-1zM18 18h1v1h-1z",
  ],
  shadow: ["M12 4a8 8 0 0 1 0 16", "M12 4a8 8 0 0 0 0 16z"],
  lamp: [
    "M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",
    "M12 8.5a3.5 3.5 0 1 0 .01 0z",
  ],
  expand: ["M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"],
  taps: ["M9.5 14.5l1-1M13.5 10.5l1-1M18 3a3 3 0 1 0 .01 0", "M6 15.5a2.5 2.5 0 1 0 .01 0z"],
  eraser: ["M20 20H8l-4-4a1.5 1.5 0 0 1 0-2L14 4l7 7-9 9M9 9l7 7"],
  undo: ["M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4"],
  redo: ["m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4"],
  clear: ["M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"],
  faces: ["M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"],
  shuffle: ["M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3"],
  camera: ["M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7"],
  folder: ["M3 5h6l2 3h10v11H3z"],
  save: ["M12 4v11m-4-4 4 4 4-4M5 20h14"],
  share: ["M12 15V4M8 8l4-4 4 4M7 11H5v9h14v-9h-2"],
  copy: ["M9 9h11v11H9zM5 15H4V4h11v1"],
  lock: ["M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3"],
  right: ["m5 13 4.5 4.5L19 7"],
  wrong: ["M6 6l12 12M18 6 6 18"],
  unsure: ["M8 8.5a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3M12 19.5v.1"],
  chevron: ["m9 5 7 7-7 7"],
  play: ["", "M8 5v14l11-7z"],
  pause: ["", "M7 5h3v14H7zM14 5h3v14h-3z"],
  back: ["M6 6v12", "M18 6v12l-8-6z"],
  forward: ["M18 6v12", "M6 6v12l8-6z"],
} satisfies Record<string, [outline: string, solid?: string]>;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  const [outline, solid = ""] = ICONS[name];
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${outline} />
    <path d=${solid} fill="currentColor" />
  </svg>`;
}
