import { css } from "lit";

export const theme = css`
  :host {
    --page: var(--lab-page, #f5f3ee);
    --card: var(--lab-card, #fff);
    --well: var(--lab-well, #f1efe9);
    --rule: var(--lab-rule, #e2dfd6);
    --ink: var(--lab-ink, #1c1e26);
    --muted: var(--lab-muted, #62656f);
    --quiet: var(--lab-quiet, #8b8e99);
    --accent: var(--lab-accent, #2b55c7);
    --accent-wash: var(--lab-accent-wash, #e7edfc);
    --on-accent: var(--lab-on-accent, #fff);
    --right: var(--lab-right, #0c6b47);
    --right-wash: var(--lab-right-wash, #dcf3e7);
    --wrong: var(--lab-wrong, #b3261e);
    --wrong-wash: var(--lab-wrong-wash, #fde6e2);
    --unsure: var(--lab-unsure, #7a5200);
    --unsure-wash: var(--lab-unsure-wash, #fbefd0);
    --orange: #c8620c;
    --teal: #0b8a7a;
    --plum: #a83296;
    --olive: #77730a;
    --maths: var(--lab-maths, "STIX Two Text", Cambria, "Times New Roman", "Noto Serif", serif);
    display: block;
    container-type: inline-size;
    color-scheme: light dark;
    background: var(--page);
    color: var(--ink);
    font: 14px/1.35 var(--lab-font, system-ui, -apple-system, "Segoe UI", "Noto Sans", sans-serif);
    text-align: start;
  }
  @media (prefers-color-scheme: dark) {
    :host {
      --page: var(--lab-page, #121419);
      --card: var(--lab-card, #1c1f27);
      --well: var(--lab-well, #272b35);
      --rule: var(--lab-rule, #30343f);
      --ink: var(--lab-ink, #eceef3);
      --muted: var(--lab-muted, #a3a8b5);
      --quiet: var(--lab-quiet, #717889);
      --accent: var(--lab-accent, #8fb0ff);
      --accent-wash: var(--lab-accent-wash, #26324f);
      --on-accent: var(--lab-on-accent, #121419);
      --right: var(--lab-right, #74dcab);
      --right-wash: var(--lab-right-wash, #16382a);
      --wrong: var(--lab-wrong, #ffa298);
      --wrong-wash: var(--lab-wrong-wash, #47211e);
      --unsure: var(--lab-unsure, #f0c868);
      --unsure-wash: var(--lab-unsure-wash, #3c3114);
      --orange: #f5a553;
      --teal: #4fd1bd;
      --plum: #ee92df;
      --olive: #cfcb5a;
    }
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  figure,
  ol,
  ul,
  dl,
  dd,
  fieldset,
  legend {
    margin: 0;
    padding: 0;
  }
  h2,
  h3 {
    font-size: 15px;
  }
  h1,
  h2,
  h3,
  b {
    font-weight: 650;
  }
  ol,
  ul {
    list-style: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .card {
    background: var(--card);
    border: 1px solid var(--rule);
    border-radius: 14px;
  }
  .note {
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 400;
  }
  /* For screen readers alone. */
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .warning {
    color: var(--wrong);
    font-weight: 600;
  }
  .formula {
    font-family: var(--maths);
    font-size: 1.15em;
    line-height: 1;
    font-weight: 400;
  }
  sub,
  sup {
    font-size: 0.72em;
    line-height: 0;
  }
  .picture {
    display: block;
    width: 100%;
    aspect-ratio: var(--picture-shape);
    border-radius: 6px;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--rule);
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      transition-duration: 0s !important;
      animation: none !important;
    }
  }
`;
