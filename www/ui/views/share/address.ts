/** Where the lab is published. It has no public home, so this is never guessed from afar. */

const SCRIPT_NAME = "occlusion-lab.js";

/** Known only while the script first runs, and of no use if a bundler has absorbed it. */
const scriptSource = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
export const ownScript = [readAddress(scriptSource)].find((url) =>
  url?.pathname.endsWith(`/${SCRIPT_NAME}`),
);

/** The page that `text` names, if it is one that a link can lead to. */
export function readAddress(text: string): URL | undefined {
  if (!/^\s*(https?|file):\/\//i.test(text)) return undefined;
  try {
    return Object.assign(new URL(text), { hash: "", username: "", password: "" });
  } catch {
    return undefined;
  }
}

/** Empty for an embedded lab: beside its script there may be no index.html, or the host's own. */
export function ownAddress(element: HTMLElement): string {
  return (element.hasAttribute("standalone") && readAddress(location.href)?.href) || "";
}

/** An address that names no file is a folder. A path on this disk would be of no use elsewhere. */
export function scriptBeside(page: URL): string {
  if (page.protocol === "file:") return SCRIPT_NAME;
  const isFolder = !/(\/|\.[a-z]+)$/i.test(page.pathname);
  return new URL(SCRIPT_NAME, page.origin + page.pathname + (isFolder ? "/" : "")).href;
}

export function isOnThisMachine({ protocol, hostname }: URL): boolean {
  return protocol === "file:" || /^(.*\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(hostname);
}
