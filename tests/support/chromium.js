import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/snap/bin/chromium",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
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

function findChromium() {
  const setting = process.env.CHROMIUM;
  const candidates = setting
    ? [setting, ...onPath(setting)]
    : [...NAMES.flatMap(onPath), ...USUAL_PLACES];
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    setting
      ? `CHROMIUM is set to "${setting}", which does not exist.`
      : "Found no Chromium or Chrome. Install one (`apt install chromium`), or set CHROMIUM to its path.",
  );
}

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}
