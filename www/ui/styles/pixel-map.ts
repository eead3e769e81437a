import { css } from "lit";

export const pixelMap = css`
  .map-key {
    display: grid;
    grid-template-columns: 1fr auto;
    text-align: start;
    color: var(--muted);
    font-size: 11px;
  }
  .map-key .ramp {
    grid-column: 1 / -1;
    height: 6px;
    margin: 6px 0 2px;
  }
  .equation:has(.pixel-map) {
    grid-template-columns: 1fr 30px 1fr 30px 1fr minmax(104px, 0.5fr);
    padding-right: 14px;
  }
  .equation .pixel-map {
    margin-left: 14px;
  }
  .equation .pixel-map .note {
    margin-top: 8px;
    font-size: 12px;
  }
  :is(.compare, .pair) .pixel-map .note {
    display: none;
  }
  .pair .pixel-map b {
    font-weight: inherit;
  }
  .compare li:has(.pixel-map) {
    grid-template-columns: 66px minmax(0, 1fr) auto;
    flex-basis: 308px;
    padding-right: 30px;
  }
  .compare li:has(.pixel-map) h3 {
    padding-right: 0;
  }
  .compare .pixel-map {
    display: grid;
    min-width: 52px;
    color: var(--muted);
    font-size: 10px;
    line-height: 1.15;
    text-align: center;
  }
  .compare .pixel-map .picture {
    width: 41px;
    margin: 1px auto 0;
  }
  .compare .map-key {
    column-gap: 6px;
    font-size: 9.5px;
  }
  .compare .map-key .ramp {
    height: 3px;
    margin: 3px 0 1px;
  }
  @container (max-width: 600px) {
    .equation:has(.pixel-map) {
      grid-template-columns: 2.2fr 20px 1fr;
      padding-right: 10px;
    }
    .equation .pixel-map {
      display: grid;
      grid-area: 3 / 1 / auto / -1;
      grid-template: "map title key" auto "map meaning key" auto / 38px 1fr 26%;
      align-items: center;
      column-gap: 10px;
      margin: 0 0 8px;
    }
    .equation .pixel-map .picture {
      grid-area: map;
      border-radius: 6px;
    }
    .equation figure.pixel-map figcaption:first-child {
      grid-area: title;
      align-self: end;
      justify-content: start;
      height: auto;
    }
    .equation .pixel-map .note {
      grid-area: meaning;
      align-self: start;
      margin: 0;
      font-size: 11px;
    }
    .equation .map-key {
      grid-area: key;
    }
  }
`;
