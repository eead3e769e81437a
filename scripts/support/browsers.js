import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { TaskError } from "./commands.js";

/** @returns {string} */
export function findChromium() {
  const found = findBrowser("CHROMIUM", [
    // The same engine with no window's worth of processes, which opens a page in half the time.
    ...onPath("chromium-headless-shell"),
    ...["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].flatMap(onPath),
    "/snap/bin/chromium",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ]);
  if (found) return found;
  throw new TaskError(
    "Found no Chromium or Chrome. Install one (`apt install chromium`), or set CHROMIUM to its path.",
  );
}

/** @returns {string | undefined} */
export function findFirefox() {
  return findBrowser("FIREFOX", [
    ...["firefox-esr", "firefox"].flatMap(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ]);
}

/**
 * A mistyped setting must fail, not pass as a skipped test.
 * @param {string} variable
 * @param {string[]} usualPlaces
 */
function findBrowser(variable, usualPlaces) {
  const setting = process.env[variable];
  const found = (setting ? [setting, ...onPath(setting)] : usualPlaces).find(existsSync);
  if (found || !setting) return found;
  throw new TaskError(`${variable} is set to "${setting}", which does not exist.`);
}

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}
