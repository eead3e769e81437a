import { css } from "lit";

export const frame = css`
  .lab {
    max-width: 1560px;
    margin: 0 auto;
    padding: 0 24px;
    contain-intrinsic-block-size: auto 600px;
  }
  /* Off screen it keeps its height, and the browser lets go of what it drew. */
  .lab[data-away] {
    content-visibility: auto;
  }
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .masthead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    min-height: 54px;
    padding-block: 4px;
  }
  .actions {
    display: flex;
    gap: 8px;
    margin-left: auto;
    white-space: nowrap;
  }
  .logo {
    flex: none;
    width: 28px;
  }
  .masthead h1 {
    font-size: 19px;
    letter-spacing: -0.015em;
    white-space: nowrap;
  }
  .masthead > p {
    flex: 1 1 0;
    margin-left: 6px;
    color: var(--muted);
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    margin-left: 10px;
    padding: 3px;
    border-radius: 11px;
    background: var(--rule);
  }
  .tabs button {
    min-height: 28px;
    padding: 0 14px;
    border-radius: 8px;
    font-weight: 550;
  }
  .tabs [aria-selected="true"] {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--accent);
    color: var(--accent);
  }
  .colophon {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 24px;
    padding: 8px 4px;
    color: var(--muted);
    font-size: 11.5px;
  }
  .complaint {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-bottom: 10px;
    padding: 4px 4px 4px 14px;
    border-radius: 10px;
    background: var(--unsure-wash);
    color: var(--unsure);
    overflow-wrap: anywhere;
  }
  .notice {
    display: grid;
    place-content: center;
    gap: 8px;
    min-height: 200px;
    padding: 24px;
  }
  .loading {
    min-height: 460px;
    color: var(--muted);
  }
  @container (max-width: 1500px) {
    .masthead > p {
      display: none;
    }
  }
  @container (max-width: 1120px) {
    :is(.actions, .face-actions) > .button {
      padding: 0 9px;
    }
    :is(.actions, .face-actions) > .button span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 800px) and (min-width: 521px) {
    .masthead h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 600px) {
    .lab {
      padding: 0 8px;
    }
  }
  @container (max-width: 660px) {
    .masthead,
    .actions {
      gap: 4px;
    }
    .tabs {
      margin-left: 0;
    }
    .tabs button {
      padding: 0 8px;
      font-size: 13px;
    }
  }
  @container (max-width: 520px) {
    .masthead {
      min-height: 0;
      padding-block: 4px 6px;
    }
    .masthead h1 {
      font-size: 15px;
    }
    .logo {
      width: 22px;
    }
    .tabs {
      flex-basis: 100%;
      order: 1;
    }
    .tabs button {
      flex: 1 0 auto;
      padding: 0 2px;
    }
  }
  @container (max-width: 340px) {
    .logo {
      display: none;
    }
  }
`;
