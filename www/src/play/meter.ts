/** The frame meter: both readings against the budget, the last few seconds, and the counts. */

import type { CartridgeStats } from "../../pkg/interpreter.js";
import type { Profile, Stats } from "../../pkg/kunlun.js";
import { find, setText } from "../dom";
import { Plot } from "../meter/plot";
import { describeBasis, describeOverruns, showReading } from "../meter/reading";
import { say, translate } from "../text/say";

const HISTORY_FRAMES = 125;
/** Digits that change 25 times a second cannot be read. */
const FRAMES_PER_READOUT = 5;

export class Meter {
  readonly #history: Stats[] = [];
  #framesSeen = 0;

  showProfile(profile: Profile): void {
    find("#basis").textContent = describeBasis(profile);
    find("#basis-note").textContent = translate(profile.note);
    this.#framesSeen = 0;
  }

  /** A stopped run keeps its figures, and a run's are never mixed with a menu's. */
  record(stats: Stats): void {
    const last = this.#history.at(-1);
    const isStopped = stats.metered === "stopped";
    setText(find("#period"), say(isStopped ? "beforePause" : "lastSeconds"));
    if (isStopped && last?.frame === stats.frame && last.profile === stats.profile) {
      this.#showReadout(last);
      return;
    }
    if (last && subjectOf(last) !== subjectOf(stats)) this.#history.length = 0;

    this.#history.push(stats);
    if (this.#history.length > HISTORY_FRAMES) this.#history.shift();

    this.#drawGraph(stats);
    if (this.#framesSeen % FRAMES_PER_READOUT === 0) this.#showReadout(stats);
    this.#framesSeen += 1;
  }

  /** Frames from another handset are greyed, which leaves a switch there to compare. */
  #drawGraph({ profile, budget_ms }: Stats): void {
    const plot = new Plot(peakMs(this.#history), budget_ms);
    this.#history.forEach((stats, index) => {
      const x = HISTORY_FRAMES - this.#history.length + index;
      plot.addBar(x, stats.handset_ms, stats.profile === profile ? undefined : "earlier");
      plot.addPath("host", `${index === 0 ? "M" : "L"}${x + 0.5} ${-stats.host_ms}`);
    });
    plot.drawIn(find("#graph"), HISTORY_FRAMES);
  }

  #showReadout(stats: Stats & Partial<CartridgeStats>): void {
    showReading(find("#handset-reading"), stats.handset_ms, stats.budget_ms);
    showReading(find("#slim-reading"), stats.handset_ms, stats.budget_ms);
    showReading(find("#host-reading"), stats.host_ms, stats.budget_ms);
    find("#fps").textContent = stats.fps.toFixed(0);
    find("#bullets").textContent = String(stats.bullets);
    find("#instructions").textContent = stats.instructions?.toLocaleString("en") ?? "";

    const own = this.#history.filter(({ profile }) => profile === stats.profile);
    const overruns = own.filter(({ handset_ms }) => handset_ms > stats.budget_ms).length;
    find("#peak").textContent = peakMs(own).toFixed(1);
    find("#overruns").textContent = describeOverruns(overruns);
    find("#overruns").classList.toggle("over", overruns > 0);

    const shortfall = find("#shortfall");
    shortfall.hidden = stats.shortfall === 0;
    shortfall.textContent = say("poolRanOut", stats.shortfall);
  }
}

function subjectOf({ screen, metered }: Stats): string {
  if (screen === "cartridge") return screen;
  return metered === "menu" ? metered : "run";
}

function peakMs(history: Stats[]): number {
  return Math.max(0, ...history.map((stats) => stats.handset_ms));
}
