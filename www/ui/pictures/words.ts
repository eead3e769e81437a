import { messageOf } from "../../errors.js";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** What went wrong, as a sentence. */
export function reasonOf(error: unknown): string {
  const reason = messageOf(error);
  return reason.charAt(0).toUpperCase() + reason.slice(1) + (reason.endsWith(".") ? "" : ".");
}
