import { html, type ReactiveController, type TemplateResult } from "lit";
import type { Slice } from "../../core/slice.js";
import type { RecoverState } from "../../core/state/recover.js";
import type { Frames } from "../../core/video.js";
import type { ViewContext } from "../../core/view.js";
import { watchVisibility } from "../../core/visibility.js";
import { iconButton, slider } from "../../widgets/controls.js";

/** Plays frames in a loop, unless the state holds one still or the user wants little motion. */
export class Player implements ReactiveController {
  /** How far through, from 0 to 1, so that it suits any frames. */
  private share = 0.5;
  private wasAsked = false;
  private isVisible = true;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly watching = new AbortController();

  constructor(
    private readonly context: ViewContext,
    private readonly choices: Slice<RecoverState>,
  ) {
    context.host.addController(this);
    void watchVisibility(
      context.element,
      this.watching.signal,
      (visible) => (this.isVisible = visible),
    );
  }

  private get isPlaying(): boolean {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.choices.state.frame === null && (this.wasAsked || !isCalm);
  }

  at({ matrix: { width: count } }: Frames): number {
    return Math.min(this.choices.state.frame ?? Math.floor(this.share * count + 0.01), count - 1);
  }

  /** Each drawing asks for the next, so a hidden view costs nothing. */
  render(frames: Frames, noun: string): TemplateResult {
    const { isPlaying, choices } = this;
    const [at, count] = [this.at(frames), frames.matrix.width];
    const advance = (): void => {
      this.timer = undefined;
      if (!this.isPlaying) return;
      this.share = ((at + 1) % count) / count;
      this.context.host.requestUpdate();
    };
    if (isPlaying && this.isVisible && count > 1)
      this.timer ??= setTimeout(advance, 1000 / frames.rate);
    const toggle = (): void => {
      [this.wasAsked, this.share] = [true, at / count];
      choices.update({ frame: isPlaying ? at : null });
    };
    // A scrubber that moved under the focus would be read aloud without end.
    const hold = ({ target }: Event): unknown =>
      target instanceof HTMLInputElement && isPlaying && choices.update({ frame: at });
    return html`<div
      class="player"
      part="toolbar"
      role="group"
      aria-label="Player"
      @focusin=${hold}
    >
      ${iconButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", toggle)}
      ${slider({
        label: noun,
        inWords: (frame) => `${frame + 1} of ${count}`,
        min: 0,
        max: count - 1,
        value: at,
        set: (frame, pace) => choices.update({ frame }, pace),
      })}
    </div>`;
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.watching.abort();
  }
}
