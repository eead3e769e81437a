import { css, unsafeCSS } from "lit";
import { PART_NAMES, type PartName } from "../parts.js";

const without = (...names: PartName[]) =>
  unsafeCSS(`.lab${names.map((name) => `[data-hide~="${name}"]`).join("")}`);
const bare = css`
  :is(${without("reconstruction", "residual", "method", "toolbar")}, ${without("reconstruction", "residual", "method", "tools")});
`;
const hidden = PART_NAMES.map((name) => `.lab[data-hide~="${name}"] [part~="${name}"]`);

/** What is hidden, and how the rest closes up. */
export const hiding = css`
  ${unsafeCSS(hidden.join())},
  ${without("reconstruction")} .operator,
  ${without("recovered")} .recover .operator,
  ${without("residual")} .operator,
  ${without("verdict", "ranking")} .verdict {
    display: none !important;
  }
  ${without("header")} {
    padding-top: 8px;
  }
  ${without("footer")} {
    padding-bottom: 8px;
  }
  :is(${without("reconstruction")}, ${without("residual")}) .equation {
    display: flex;
    justify-content: center;
    gap: 12px;
  }
  :is(${without("reconstruction")}, ${without("residual")}) .equation > figure {
    flex: 0 1 300px;
  }
  ${bare} .stage {
    grid-template: "equation verdict" "toolbar toolbar" / minmax(0, 340px) minmax(0, 340px);
    margin-inline: auto;
    max-width: 100%;
  }
  ${bare} .verdict {
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
    border: 0;
  }
  ${without("tools", "tool-settings")} .history {
    margin-inline: auto;
  }
  ${without("spectra", "method")} .view.recover .stage:not(.crowd) {
    grid-template: "equation" "toolbar" / minmax(0, auto);
  }
  @container (max-width: 520px) {
    ${bare} .stage {
      grid-template: "equation" "toolbar" "verdict" / minmax(0, 340px);
    }
  }
`;
