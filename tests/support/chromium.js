import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/support/browsers.js";

const QUIET_NETWORK = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

/** Starts the system's Chromium, headless. @param {string[]} flags */
export function launchChromium(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET_NETWORK, ...flags] });
}
