/** Play, pause, step and speed, over a timeline of the whole run's cost. */

import type { PlaybackState, Summary, Workshop } from "../../pkg/workshop.js";
import { find, setText } from "../dom";
import { Plot } from "../meter/plot";
import { describeOverruns } from "../meter/reading";
import { onShortcuts } from "./shortcuts";

/** The timeline has at most this many bars, each the most expensive of the frames that it covers. */
const BARS = 500;

export class Transport {
  readonly #workshop: Workshop;
  readonly #speed = find<HTMLSelectElement>("#speed");
  readonly #frame = find<HTMLInputElement>("#frame");
  readonly #scrub = find<HTMLInputElement>("#scrub");
  #worstFrame = 0;
  /** What the timeline was last drawn from. */
  #drawn = "";

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    const step = (): void => {
      workshop.setPlaying(false);
      workshop.step();
    };
    const stepBack = (): void => this.stopAt(workshop.state().frame - 1);
    const toWorst = (): void => this.stopAt(this.#worstFrame);
    const handsetSpeed = find<HTMLInputElement>("#handset-speed");

    find("#play").addEventListener("click", () =>
      workshop.setPlaying(!workshop.state().is_playing),
    );
    find("#step").addEventListener("click", step);
    find("#step-back").addEventListener("click", stepBack);
    find("#worst").addEventListener("click", toWorst);
    this.#speed.addEventListener("change", () => this.#shiftSpeed(0));
    handsetSpeed.addEventListener("change", () => workshop.setHandsetSpeed(handsetSpeed.checked));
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

  stopAt(frame: number): void {
    this.#workshop.setPlaying(false);
    this.#workshop.windTo(Math.min(Math.max(frame, 0), 2 ** 31));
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
    const verdict = isWhole
      ? `${describeOverruns(summary.over_budget)}, peak ${summary.peak_ms.toFixed(1)} ms`
      : "Costing the run…";
    setText(find("#verdict"), verdict);
    find("#verdict").classList.toggle("warning", isWhole && summary.over_budget > 0);
    find<HTMLButtonElement>("#worst").disabled = !isWhole;
    this.#worstFrame = summary?.worst_frame ?? 0;

    const source = JSON.stringify([id, summary, state.frames]);
    if (source !== this.#drawn) drawTimeline(this.#workshop.costs(id), state, summary);
    this.#drawn = source;
  }

  #shiftSpeed(by: number): void {
    const speed = this.#speed;
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
    this.#workshop.setSpeed(Number(speed.value));
  }
}

/** Whether every frame that the run will have has been costed. */
export function coversRun(summary: Summary | undefined, state: PlaybackState): boolean {
  return summary?.frames === state.frames && !state.is_growing;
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
