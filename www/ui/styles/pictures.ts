import { css } from "lit";

/** The "Your pictures" dialog, and what its screens share. */
export const pictures = css`
  .pictures {
    width: min(900px, 100vw - 16px);
    max-width: none;
    max-height: min(860px, 100dvh - 24px);
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--card);
    color: inherit;
    box-shadow: 0 20px 60px #0005;
    accent-color: var(--accent);
  }
  .pictures[open] {
    display: flex;
    flex-direction: column;
  }
  .pictures::backdrop {
    background: #0b0d1299;
  }
  .pictures .head {
    display: flex;
    align-items: center;
    gap: 0 14px;
    padding: 10px 10px 6px 20px;
  }
  .pictures .head h2 {
    outline: none;
    font-size: 17px;
  }
  .pictures .head .note {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .pictures .head .note .icon {
    width: 15px;
    height: 15px;
  }
  .pictures .head .icon-button,
  .pictures .foot .main {
    margin-left: auto;
  }
  .pictures .body {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 6px 20px 20px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .pictures .foot {
    padding: 10px 20px;
    border-top: 1px solid var(--rule);
  }
  .pictures .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .pictures .stack {
    display: grid;
    align-content: start;
    gap: 10px;
  }
  .pictures .side-by-side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 290px;
    align-items: start;
    gap: 20px;
  }
  .pictures .button {
    justify-content: center;
  }
  .pictures .button.main {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .pictures .tick {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 26px;
    cursor: pointer;
  }
  .pictures .tick input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
  .name-field {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  .pictures .foot .name-field input {
    width: 130px;
  }
  .pictures :is(.problem, .caution) {
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--unsure-wash);
    overflow-wrap: anywhere;
  }
  .pictures .problem {
    background: var(--wrong-wash);
  }
  .drop-zone {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 40px 16px;
    border: 2px dashed var(--quiet);
    border-radius: 14px;
    background: var(--page);
    text-align: center;
  }
  .drop-zone > .icon {
    width: 44px;
    height: 44px;
    color: var(--accent);
    stroke-width: 1.2;
  }
  .drop-zone .ways-in {
    justify-content: center;
    margin-top: 12px;
  }
  .ideas {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 10px 24px;
    color: var(--muted);
  }
  .ideas b {
    display: block;
    color: var(--ink);
  }
  .drop-veil {
    position: fixed;
    inset: 10px;
    z-index: 10;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: 18px;
    background: color-mix(in srgb, var(--accent-wash) 92%, transparent);
    text-align: center;
    pointer-events: none;
  }
  .drop-veil h2 {
    color: var(--accent);
    font-size: 26px;
  }
  .pictures .reading {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 60px 0;
  }
  .pictures progress {
    width: min(420px, 100%);
  }
  @media (max-width: 680px) {
    .pictures .foot {
      gap: 6px;
      font-size: 13px;
    }
    .pictures .foot .button {
      padding: 0 9px;
    }
    .pictures .foot .name-field input {
      width: 110px;
    }
    .pictures .head {
      flex-wrap: wrap;
      padding-left: 12px;
    }
    .pictures .head .note {
      flex-basis: 100%;
      order: 1;
    }
    .pictures :is(.body, .foot) {
      padding-inline: 12px;
    }
    .pictures .side-by-side {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
  }
`;
