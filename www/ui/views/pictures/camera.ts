import { html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { Eyes } from "../../../api/core.js";
import { startCamera, stopCamera, takeShot } from "../../core/camera.js";
import { addBatch, readBatch } from "../../core/pictures/batch.js";
import { framingOf, pictureOf, withClicks, type Entry } from "../../core/pictures/draft.js";
import { frameAll } from "../../core/pictures/framing.js";
import { counted, reasonOf } from "../../core/words.js";
import { button, mainButton } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { photo } from "../../widgets/picture.js";
import { nameField, type Flow, type Screen } from "./screen.js";
import { SingleScreen } from "./single.js";

/** The guide's eyes: their distance as a share of the frame's shorter side, and their height. */
const GUIDE = { apart: 0.2, down: 0.46 };

let lastShot = 0;

/** Takes shots of one person, framed by a guide instead of by clicks. */
export class CameraScreen implements Screen {
  readonly title = "Take a few shots";
  private readonly video = createRef<HTMLVideoElement>();
  private stream?: MediaStream;
  private size?: { width: number; height: number };
  private left = false;
  /** Settles once every shot so far is framed. */
  private framing: Promise<unknown> = Promise.resolve();

  constructor(private readonly flow: Flow) {
    startCamera().then(
      (stream) => {
        this.stream = stream;
        if (this.left) stopCamera(stream);
        flow.update();
      },
      (error: unknown) => this.left || flow.home(reasonOf(error)),
    );
  }

  body(): TemplateResult {
    const { pictures } = this.flow;
    const { shots, draft } = pictures;
    const names = draft.entries.map(({ label }) => label);
    const { width, height } = this.size ?? { width: 4, height: 3 };
    return html`<div class="side-by-side">
      <div class="viewfinder" .style=${`--picture-shape: ${width / height}`}>
        <video
          autoplay
          muted
          playsinline
          aria-label="The camera’s view, mirrored"
          .srcObject=${live(this.stream ?? null)}
          ${ref(this.video)}
          @loadeddata=${() => this.measure()}
          @resize=${() => this.size && this.measure()}
        ></video>
        ${this.size ? guide(width, height) : html`<p>Waiting for the camera…</p>`}
      </div>
      <div class="stack">
        ${nameField("Who is it?", pictures.shotsLabel, names, (name) => (pictures.shotsLabel = name))}
        <p>Put your eyes on the two marks. Between shots, smile, frown or turn a little.</p>
        ${mainButton("Take a shot", () => this.shoot(), !!this.size)}
        <p class="note" role="status">
          ${counted(shots.length, "shot")}. Six or so work well. The last is held out for you to
          paint on.
        </p>
        <div class="tiles">${shots.map((shot, index) => this.tile(shot, index))}</div>
      </div>
    </div>`;
  }

  footer(): TemplateResult {
    const { flow } = this;
    const onward = (): void => flow.attempt(this.framing.then(() => this.finish()));
    return html`${button("Back", () => flow.home())}
    ${mainButton("Continue", onward, flow.pictures.shots.length > 0)}`;
  }

  dispose(): void {
    this.left = true;
    stopCamera(this.stream);
  }

  private tile(shot: Entry, index: number): TemplateResult {
    const { pictures } = this.flow;
    const remove = (): void => {
      pictures.shots = pictures.shots.filter((other) => other !== shot);
      this.flow.update();
    };
    return html`<button class="tile" title="Remove this shot" @click=${remove}>
      ${photo(pictureOf(shot, framingOf(pictures.draft)), `Remove shot ${index + 1}`)}
      <span class="corner">${icon("wrong")}</span>
    </button>`;
  }

  private measure(): void {
    const video = this.video.value;
    if (video?.videoWidth) this.size = { width: video.videoWidth, height: video.videoHeight };
    this.flow.update();
  }

  private shoot(): void {
    const video = this.video.value;
    if (!video) return;
    const eyes = guideEyes(video.videoWidth, video.videoHeight);
    const file = takeShot(video, `Shot ${++lastShot}`);
    const framed = this.framing.then(async () => this.frame(await file, eyes));
    this.framing = framed.catch(() => undefined);
    this.flow.attempt(framed);
  }

  private async frame(file: File, eyes: Eyes): Promise<void> {
    if (this.left) return;
    const { worker, pictures } = this.flow;
    const { entries, skipped } = await readBatch(worker, [{ path: file.name, file }]);
    const [shot] = entries;
    if (!shot) throw new Error(skipped[0]?.reason);
    const marked = { ...withClicks(shot, eyes), label: pictures.shotsLabel, heldOut: false };
    const { draft, shots, builtIn } = pictures;
    await frameAll(worker, { ...draft, entries: [...draft.entries, ...shots, marked] }, builtIn);
    pictures.shots = [...pictures.shots, marked];
  }

  private finish(): void {
    const { flow } = this;
    const { pictures } = flow;
    const name = pictures.shotsLabel;
    const label = name.trim() || "Me";
    // Quick presses can catch one frame twice, and the held-out shot must differ from the rest.
    const distinct = new Map(pictures.shots.map((shot) => [shot.fingerprint, shot]));
    const entries = [...distinct.values()].map((shot, index, { length }) => ({
      ...shot,
      label,
      labellings: undefined,
      heldOut: index === length - 1,
    }));
    const [first, second] = entries;
    if (this.left || !first) return;
    if (second) {
      pictures.edit(addBatch(pictures.draft, { entries, skipped: [] }, pictures.builtIn));
      flow.home();
    } else {
      flow.show(() => new SingleScreen(flow, [first], name));
    }
    pictures.shots = [];
  }
}

function guideEyes(width: number, height: number): Eyes {
  const half = (GUIDE.apart * Math.min(width, height)) / width / 2;
  return [
    [0.5 - half, GUIDE.down],
    [0.5 + half, GUIDE.down],
  ];
}

function guide(width: number, height: number): TemplateResult {
  const apart = GUIDE.apart * Math.min(width, height);
  const [middle, level] = [width / 2, height * GUIDE.down];
  return html`<svg class="guide" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <ellipse cx=${middle} cy=${level + 0.1 * apart} rx=${1.25 * apart} ry=${1.75 * apart} />
    ${guideEyes(width, height).map(
      ([x]) => svg`<circle cx=${x * width} cy=${level} r=${0.16 * apart} />`,
    )}
  </svg>`;
}
