/** Play, pause, step and speed, over a timeline of the whole run's cost. */

import type { PlaybackState, Summary } from "../../pkg/workshop.js";
import { find, setText } from "../dom";
import { Plot } from "../meter/plot";
import { describeOverruns } from "../meter/reading";
import type { Playback } from "./playback";
import { onShortcuts } from "./shortcuts";

/** The timeline has at most this many bars, each the most expensive of the frames that it covers. */
const BARS = 500;

export class Transport {
  readonly #playback: () => Playback;
  readonly #speed = find<HTMLSelectElement>("#speed");
  readonly #frame = find<HTMLInputElement>("#frame");
  readonly #scrub = find<HTMLInputElement>("#scrub");
  readonly #handsetSpeed = find<HTMLInputElement>("#handset-speed");
  #worstFrame = 0;
  /** What the timeline was last drawn from. */
  #drawn = "";

  constructor(playback: () => Playback) {
    this.#playback = playback;
    const step = (): void => {
      playback().setPlaying(false);
      playback().step();
    };
    const stepBack = (): void => this.stopAt(playback().state().frame - 1);
    const toWorst = (): void => this.stopAt(this.#worstFrame);

    find("#play").addEventListener("click", () =>
      playback().setPlaying(!playback().state().is_playing),
    );
    find("#step").addEventListener("click", step);
    find("#step-back").addEventListener("click", stepBack);
    find("#worst").addEventListener("click", toWorst);
    this.#speed.addEventListener("change", () => this.applySpeed());
    this.#handsetSpeed.addEventListener("change", () => this.applySpeed());
    for (const input of [this.#frame, this.#scrub]) {
      input.addEventListener("input", () => this.stopAt(input.valueAsNumber || 0));
    }
    onShortcuts({
      Period: step,
      Comma: stepBack,
      BracketLeft: () => this.#shiftSpeed(-1),
      BracketRight: () => this.#shiftSpeed(1),
      KeyO: toWorst,
      KeyB: () => find("#hitboxes").click(),
    });
  }

  applySpeed(): void {
    this.#playback().setSpeed(Number(this.#speed.value));
    this.#playback().setHandsetSpeed(this.#handsetSpeed.checked);
  }

  stopAt(frame: number): void {
    this.#playback().setPlaying(false);
    this.#playback().windTo(Math.min(Math.max(frame, 0), 2 ** 31));
  }

  /** `summary` is the run's on the handset `id`. */
  show(state: PlaybackState, id: string, summary: Summary | undefined): void {
    setText(find("#play"), state.is_playing ? "Pause" : "Play");
    setText(find("#frames"), `of ${state.frames}${state.is_growing ? "…" : ""}`);
    this.#scrub.max = String(state.frames);
    this.#scrub.valueAsNumber = state.frame;
    if (document.activeElement !== this.#frame) this.#frame.valueAsNumber = state.frame;
    find("#timeline").style.setProperty("--at", String(state.frame / (state.frames || 1)));

    const isWhole = summary !== undefined && coversRun(summary, state);
    setText(find("#verdict"), isWhole ? verdict(summary) : "Costing the run…");
    find("#verdict").classList.toggle(
      "warning",
      isWhole && Boolean(summary.over_budget || summary.failure),
    );
    find<HTMLButtonElement>("#worst").disabled = !isWhole;
    this.#worstFrame = summary?.worst_frame ?? 0;

    const source = JSON.stringify([id, summary, state.frames]);
    if (source !== this.#drawn) drawTimeline(this.#playback().costs(id), state, summary);
    this.#drawn = source;
  }

  #shiftSpeed(by: number): void {
    const speed = this.#speed;
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
    this.applySpeed();
  }
}

/** Whether every frame that the run will have has been costed. */
export function coversRun(summary: Summary | undefined, state: PlaybackState): boolean {
  return Boolean(summary?.failure) || (summary?.frames === state.frames && !state.is_growing);
}

function verdict({ failure, frames, over_budget, peak_ms }: Summary): string {
  if (failure) return frames ? `Stopped in frame ${frames}` : "Cannot start on this handset";
  return `${describeOverruns(over_budget)}, peak ${peak_ms.toFixed(1)} ms`;
}

function drawTimeline(
  costs: Float64Array,
  { frames, budget_ms }: PlaybackState,
  summary: Summary | undefined,
): void {
  const plot = new Plot(summary?.peak_ms ?? 0, budget_ms);
  const span = Math.ceil((frames || 1) / BARS);
  for (let bar = 0; bar * span < costs.length; bar++) {
    plot.addBar(bar, Math.max(...costs.subarray(bar * span, (bar + 1) * span)));
  }
  plot.drawIn(find("#timeline"), (frames || 1) / span);
}
