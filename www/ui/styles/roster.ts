import { css } from "lit";

/** The draft gallery in "Your pictures". */
export const roster = css`
  .pictures .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
  }
  .pictures .summary .button {
    padding: 0 9px;
    font-size: 12.5px;
  }
  .pictures .labelling {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  .pictures .questions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: 10px;
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--well);
  }
  .pictures fieldset {
    border: 0;
  }
  .pictures legend {
    font-weight: 650;
  }
  .skipped summary {
    padding: 3px 0;
    font-weight: 550;
    cursor: pointer;
  }
  .skipped ul {
    max-height: 170px;
    overflow-y: auto;
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
  .skipped li {
    padding: 2px 0;
  }
  .roster > li {
    position: relative;
    display: grid;
    grid-template-columns: 170px minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px 14px;
    padding: 8px 0;
    border-top: 1px solid var(--rule);
  }
  .roster .who .note {
    margin-top: 3px;
  }
  .pictures .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .pictures .tile {
    position: relative;
    width: 50px;
    height: 60px;
    border-radius: 6px;
  }
  .pictures .tile .picture {
    height: 100%;
    object-fit: cover;
  }
  .pictures .tile.unframed .picture {
    object-fit: contain;
  }
  .pictures .tile:hover {
    box-shadow: 0 0 0 3px var(--quiet);
  }
  .pictures .skip {
    grid-column: 1 / -1;
  }
  .pictures .skip:not(:focus) {
    position: absolute;
    clip-path: inset(50%);
  }
  .pictures .tile[aria-pressed="true"] {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .pictures .tile.more {
    padding: 0 6px;
    background: var(--well);
    font-size: 12px;
  }
  .pictures .tile .tag {
    position: absolute;
    inset: auto 0 0;
    border-radius: 0 0 6px 6px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 10.5px;
    font-weight: 600;
    white-space: nowrap;
  }
  .pictures .tile .corner {
    position: absolute;
    top: -4px;
    right: -4px;
    padding: 3px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .pictures .tile .corner .icon {
    display: block;
    width: 12px;
    height: 12px;
    stroke-width: 3;
  }
  @media (max-width: 680px) {
    .roster > li {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
    }
    .roster .tiles {
      grid-area: 2 / 1 / auto / -1;
    }
  }
`;
