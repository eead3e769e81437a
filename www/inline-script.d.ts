/** Puts a script in the place of the page's placeholder comment. */
export function inlineScript(page: string, script: string): string;
