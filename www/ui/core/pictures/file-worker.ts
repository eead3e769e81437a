import type { FaceFrame, GalleryFile, LabelledPicture, Picture } from "../../../api/core.js";
import { limits } from "../../../api/files.js";
import type { PictureChannels, ReplyOf, RequestOf } from "../../../worker/protocol.js";
import { groupedBy } from "../values.js";
import { SolverClient } from "../worker/client.js";
import type { Entry, Source } from "./draft.js";

/** A worker for one screen's slow work. Once it is closed, its promises never settle. */
export class FileWorker {
  private client?: SolverClient;
  private closed = false;
  /** A request would replace the one before it on its channel, so they take turns. */
  private queue: Promise<unknown> = Promise.resolve();

  /** On a worker of its own, whose memory goes with it. */
  static once<C extends keyof PictureChannels>(
    channel: C,
    request: RequestOf<C>,
  ): Promise<ReplyOf<C>> {
    const worker = new FileWorker();
    return worker.ask(channel, request).finally(() => worker.close());
  }

  /** Resolves with the first reply that `isLast`. */
  ask<C extends keyof PictureChannels>(
    channel: C,
    request: RequestOf<C>,
    isLast: (reply: ReplyOf<C>) => boolean = () => true,
  ): Promise<ReplyOf<C>> {
    return this.inTurn((client, resolve, reject) =>
      client.request(channel, request, {
        reply: (reply) => isLast(reply) && resolve(reply),
        failed: (reason) => reject(new Error(reason)),
      }),
    );
  }

  /** Makes `atoms` what later requests align against. */
  async frameLike(atoms: LabelledPicture[]): Promise<FaceFrame> {
    await this.inTurn<void>((client, resolve) => resolve(client.useGallery(atoms)));
    return this.ask("framing", null);
  }

  /** Reads a picture again, with more detail than its entry keeps. */
  async photo({ source, index, plain }: Entry, longestSide: number): Promise<Picture> {
    if (!source) return plain;
    return this.ask("readPhoto", { ...(await loaded(source)), index, longestSide });
  }

  close(): void {
    this.closed = true;
    this.client?.close();
    this.client = undefined;
  }

  private inTurn<T>(
    work: (client: SolverClient, resolve: (value: T) => void, reject: (e: Error) => void) => void,
  ): Promise<T> {
    const start = (): Promise<T> =>
      new Promise((resolve, reject) => {
        if (!this.closed)
          work((this.client ??= new SolverClient({ apart: true })), resolve, reject);
      });
    const done = this.queue.then(start);
    this.queue = done.catch(() => undefined);
    return done;
  }
}

/** Loads each of these entries' files once, however many of them a zip holds. */
export async function askByFile(
  entries: Entry[],
  ask: (file: GalleryFile, theirs: Entry[]) => Promise<unknown>,
): Promise<void> {
  for (const [source, theirs] of groupedBy(entries, (entry) => entry.source)) {
    if (source) await ask(await loaded(source), theirs);
  }
}

export function isTooLarge(bytes: number): boolean {
  return bytes > limits().megabytes * 1e6;
}

export async function loaded({ path, file, layout }: Source): Promise<GalleryFile> {
  if (isTooLarge(file.size)) {
    throw new Error(
      `It is over the limit of ${limits().megabytes} MB. ${/\.zip$/i.test(path) ? "Unzip it, and bring the folder instead." : "Bring a smaller one."}`,
    );
  }
  try {
    return { path, bytes: new Uint8Array(await file.arrayBuffer()), layout };
  } catch (cause) {
    throw new Error("The file could not be opened. It may have been moved or changed.", { cause });
  }
}
