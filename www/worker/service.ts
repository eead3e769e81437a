import { Gallery, Studio } from "../api/core.js";
import { messageOf } from "../errors.js";
import { startJob } from "./jobs.js";
import { MEASURING, priority } from "./protocol.js";
import type { BuiltInFiles, Channel, Command, FacesName, Job, Report } from "./protocol.js";
import { Workspace } from "./workspace.js";

/** How long jobs run before waiting messages are read. */
const SLICE_MS = 3;
const BUSY_REPORT_MS = 250;
/** A step cannot be interrupted, so measuring waits this long for the brush's next move. */
const HUSH_MS = 200;

interface Queued {
  owner: number;
  channel: Channel;
  ticket: number;
  job: Job;
  isBackground?: boolean;
}

function studioGallery(bytes: Uint8Array): Gallery {
  const studio = new Studio(bytes);
  const gallery = studio.gallery();
  studio.dispose();
  return gallery;
}

/** Runs requests in short slices, the most urgent first, in a worker or on the main thread. */
export class Service {
  private tasks: Queued[] = [];
  private readonly workspaces = new Map<number, Workspace>();
  /** Unlike a timer, a message to oneself is neither clamped to 4 ms nor throttled. */
  private readonly alarm = new MessageChannel();
  private readonly paused = new Set<number>();
  private alarmSet = false;
  private lastBusyReport = 0;
  private readonly galleries: Partial<Record<FacesName, Gallery>> = {};
  private hush?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly files: BuiltInFiles,
    private readonly report: (report: Report) => void,
  ) {
    this.alarm.port1.onmessage = () => this.runSlice();
    report({ type: "ready" });
  }

  handle(command: Command): void {
    const { owner } = command;
    if (command.type === "release") this.paused.delete(owner);
    if (command.type === "pause") {
      if (command.paused) this.paused.add(owner);
      else this.paused.delete(owner);
      return this.setAlarm();
    }
    if (command.type === "release" || command.type === "gallery") {
      this.drop((task) => task.owner === owner);
      this.workspaces.get(owner)?.dispose();
      if (command.type === "release") this.workspaces.delete(owner);
      else this.workspaces.set(owner, new Workspace(this.builtIn, command.atoms, command.faces));
      return;
    }
    const { channel } = command;
    const isOnChannel = (task: Queued): boolean => task.owner === owner && task.channel === channel;
    if (command.type === "background") {
      this.tasks.filter(isOnChannel).forEach((task) => (task.isBackground = command.isBackground));
    } else {
      this.drop(isOnChannel);
    }
    if (command.type === "request") {
      const { ticket, request, isBackground } = command;
      if (channel === "main") this.hushMeasuring();
      const job = startJob(channel, request, this.workspace(owner));
      this.tasks.push({ owner, channel, ticket, job, isBackground });
    }
    const byBackground = (a: Queued, b: Queued): number =>
      Number(!!a.isBackground) - Number(!!b.isBackground);
    this.tasks.sort((a, b) => byBackground(a, b) || priority(a.channel) - priority(b.channel));
    this.setAlarm();
  }

  dispose(): void {
    clearTimeout(this.hush);
    this.alarm.port1.close();
    for (const owner of this.workspaces.keys()) this.handle({ type: "release", owner });
    for (const gallery of Object.values(this.galleries)) gallery.dispose();
  }

  readonly builtIn = (faces: FacesName): Gallery =>
    (this.galleries[faces] ??=
      faces === "studio"
        ? studioGallery(this.files.studio)
        : Gallery.fromFiles(this.files.snapshots));

  private workspace(owner: number): Workspace {
    const workspace = this.workspaces.get(owner) ?? new Workspace(this.builtIn);
    this.workspaces.set(owner, workspace);
    return workspace;
  }

  private drop(matches: (task: Queued) => boolean): void {
    for (const task of this.tasks.filter(matches)) task.job.return();
    this.tasks = this.tasks.filter((task) => !matches(task));
  }

  private hushMeasuring(): void {
    clearTimeout(this.hush);
    this.hush = setTimeout(() => {
      this.hush = undefined;
      this.setAlarm();
    }, HUSH_MS);
  }

  private get next(): Queued | undefined {
    const task = this.tasks.find(({ owner }) => !this.paused.has(owner));
    const isMeasuring = task && priority(task.channel) === MEASURING;
    return isMeasuring && this.hush !== undefined ? undefined : task;
  }

  private setAlarm(): void {
    if (this.alarmSet || !this.next) return;
    this.alarmSet = true;
    this.alarm.port2.postMessage(null);
  }

  private runSlice(): void {
    this.alarmSet = false;
    const start = performance.now();
    if (start - this.lastBusyReport > BUSY_REPORT_MS) {
      this.lastBusyReport = start;
      this.report({ type: "busy" });
    }
    while (this.next && performance.now() - start < SLICE_MS) this.advance(this.next);
    this.setAlarm();
  }

  private advance({ job, ticket }: Queued): void {
    try {
      const { done, value: reply } = job.next();
      if (typeof reply === "number") this.report({ type: "preparing", ticket, share: reply });
      else if (reply) this.report({ type: "reply", ticket, reply });
      if (done) this.finish({ type: "done", ticket });
    } catch (error) {
      const reason = messageOf(error);
      this.finish({ type: "failed", ticket, reason });
      // A trap leaves the module unusable. Uncaught, it makes the client start a new worker.
      if (error instanceof WebAssembly.RuntimeError) throw error;
    }
  }

  private finish(report: Report & { ticket: number }): void {
    this.drop((task) => task.ticket === report.ticket);
    this.report(report);
  }
}
