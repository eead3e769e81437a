/** The files behind a drop, a paste or a file chooser. */
import type { Source } from "../../core/pictures/draft.js";

type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });
type HandleItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

export function chosen(files: FileList | null): Source[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it during the event: the browser empties the transfer afterwards. */
export async function transferred({ items }: DataTransfer): Promise<Source[]> {
  const lists = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      // On a page opened from disk, Chromium lists a folder only through its handle.
      const handle =
        location.protocol === "file:" && (item as HandleItem).getAsFileSystemHandle?.();
      return handle ? walkHandle(await handle, "") : walk(entry);
    }
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function walkHandle(handle: Handle, folder: string): Promise<Source[]> {
  const path = folder + handle.name;
  if (handle.kind === "file") return [{ path, file: await handle.getFile() }];
  const lists: Promise<Source[]>[] = [];
  for await (const child of handle.values()) lists.push(walkHandle(child, `${path}/`));
  return (await Promise.all(lists)).flat();
}

async function walk(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const sources: Source[][] = [];
  // A folder is handed out a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return sources.flat();
    sources.push(...(await Promise.all(batch.map(walk))));
  }
}
