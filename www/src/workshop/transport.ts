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
  /** The revision of the run whose worst frame has been asked for, until that is known. */
  #seeksWorstOf: number | undefined;
  /** The main handset's. */
  #id = "";
  /** What the timeline was last drawn from. */
  #drawn = "";

  constructor(playback: () => Playback) {
    this.#playback = playback;
    const step = (): void => {
      this.#seeksWorstOf = undefined;
      playback().setPlaying(false);
      playback().step();
    };
    const stepBack = (): void => this.stopAt(playback().state().frame - 1);
    const toWorst = (): void => {
      const [state, summary] = [playback().state(), playback().summary(this.#id)];
      if (summary && coversRun(summary, state)) {
        this.stopAt(summary.worst_frame);
        return;
      }
      playback().setPlaying(false);
      playback().setWorkingAhead(true);
      this.#seeksWorstOf = state.revision;
    };
    const undo = (): void => playback().undo();

    find("#play").addEventListener("click", () =>
      playback().setPlaying(!playback().state().is_playing),
    );
    find("#step").addEventListener("click", step);
    find("#step-back").addEventListener("click", stepBack);
    find("#worst").addEventListener("click", toWorst);
    find("#undo").addEventListener("click", undo);
    find("#work-ahead").addEventListener("click", () => {
      this.#seeksWorstOf = undefined;
      playback().setWorkingAhead(!playback().state().is_working_ahead);
    });
    this.#speed.addEventListener("change", () => this.applySpeed());
    this.#handsetSpeed.addEventListener("change", () => this.applySpeed());
    for (const input of [this.#frame, this.#scrub]) {
      input.addEventListener("input", () => input.value && this.stopAt(input.valueAsNumber));
    }
    this.#frame.addEventListener("blur", () => this.#showFrame(playback().state()));
    onShortcuts({
      Period: step,
      Comma: stepBack,
      BracketLeft: () => this.#shiftSpeed(-1),
      BracketRight: () => this.#shiftSpeed(1),
      KeyO: toWorst,
      KeyU: undo,
      KeyB: () => find("#hitboxes").click(),
    });
  }

  applySpeed(): void {
    this.#playback().setSpeed(Number(this.#speed.value));
    this.#playback().setHandsetSpeed(this.#handsetSpeed.checked);
  }

  /** Whether the frame on the screens is about to give way to one that has been asked for. */
  isSeeking(state: PlaybackState): boolean {
    return state.is_winding || this.#seeksWorstOf !== undefined;
  }

  stopAt(frame: number): void {
    this.#seeksWorstOf = undefined;
    this.#playback().setPlaying(false);
    this.#playback().windTo(Math.min(Math.max(frame, 0), 2 ** 31));
  }

  /** `summary` is the run's on the handset `id`. */
  show(state: PlaybackState, id: string, summary: Summary | undefined): void {
    this.#id = id;
    setText(find("#play"), state.is_playing ? "Pause" : "Play");
    setText(find("#frames"), `of ${state.frames}${state.is_growing ? "…" : ""}`);
    this.#scrub.max = String(state.frames);
    this.#scrub.valueAsNumber = state.frame;
    this.#showFrame(state);
    find("#undo").hidden = !state.can_undo;
    find("#timeline").style.setProperty("--at", String(state.frame / (state.frames || 1)));

    const isWhole = summary !== undefined && coversRun(summary, state);
    if (state.is_playing || state.revision !== this.#seeksWorstOf) this.#seeksWorstOf = undefined;
    const isSettled = isWhole && !state.is_winding;
    setText(find("#verdict"), isSettled ? verdict(summary) : this.#progress(state, summary));
    find("#timeline").ariaBusy = String(!isSettled);
    setText(find("#work-ahead"), state.is_working_ahead ? "Stop" : "Go on");
    find("#work-ahead").hidden = isSettled && state.is_working_ahead;
    find("#verdict").classList.toggle(
      "warning",
      isSettled && Boolean(summary.over_budget || summary.failure),
    );
    if (isWhole && this.#seeksWorstOf !== undefined) this.stopAt(summary.worst_frame);

    const source = JSON.stringify([id, summary, state.frames]);
    if (source !== this.#drawn) drawTimeline(this.#playback().costs(id), state, summary);
    this.#drawn = source;
  }

  /** What is being typed is left alone only while it is empty, or is being wound to. */
  #showFrame({ frame, is_winding, is_playing }: PlaybackState): void {
    const field = this.#frame;
    const isTyping =
      document.activeElement === field && !is_playing && (is_winding || !field.value);
    if (!isTyping && field.valueAsNumber !== frame) field.valueAsNumber = frame;
  }

  #progress(state: PlaybackState, summary: Summary | undefined): string {
    const costed = summary?.frames ?? 0;
    if (state.is_winding) return `Winding: at frame ${state.frame}…`;
    if (!state.is_working_ahead) return `Costed as far as frame ${costed}`;
    const purpose = this.#seeksWorstOf === undefined ? "" : " for its worst frame";
    return `Costing the run${purpose}: frame ${costed}…`;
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
