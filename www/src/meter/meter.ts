/** The frame meter: both readings against the budget, with the counts beneath. */

import type { Profile, Stats } from "../../pkg/kunlun.js";
import { find } from "../dom";
import { Graph } from "./graph";
import { BUDGET_MS, HISTORY_FRAMES, overruns, peakMs, type Sample } from "./history";

/** Digits that change 25 times a second cannot be read. */
const FRAMES_PER_READOUT = 5;

const BASIS_LABELS: Record<Profile["basis"], string> = {
  measured: "measured speeds",
  "stand-in": "stand-in speeds",
  assumed: "assumed speeds",
};

export class Meter {
  readonly #graph = new Graph();
  readonly #samples: Sample[] = [];
  #framesSeen = 0;

  showProfile(profile: Profile): void {
    find("#basis").textContent = BASIS_LABELS[profile.basis];
    find("#basis-note").textContent = profile.note;
    this.#framesSeen = 0;
  }

  record(stats: Stats): void {
    this.#samples.push(stats);
    if (this.#samples.length > HISTORY_FRAMES) this.#samples.shift();

    this.#graph.draw(this.#samples, stats.profile);
    if (this.#framesSeen % FRAMES_PER_READOUT === 0) this.#showReadout(stats);
    this.#framesSeen += 1;
  }

  #showReadout(stats: Stats): void {
    showReading(find("#handset-reading"), stats.handset_ms);
    showReading(find("#host-reading"), stats.host_ms);
    find("#fps").textContent = stats.fps.toFixed(0);
    find("#bullets").textContent = String(stats.bullets);

    const own = this.#samples.filter((sample) => sample.profile === stats.profile);
    find("#peak").textContent = peakMs(own).toFixed(1);
    showOverruns(own.filter(overruns).length);

    const shortfall = find("#shortfall");
    shortfall.hidden = stats.shortfall === 0;
    shortfall.textContent = `Bullet pool ran out: ${stats.shortfall} not fired`;
  }
}

function showReading(reading: HTMLElement, milliseconds: number): void {
  find("b", reading).textContent = milliseconds.toFixed(1);
  reading.style.setProperty("--load", String(milliseconds / BUDGET_MS));
  reading.classList.toggle("over", milliseconds > BUDGET_MS);
}

function showOverruns(count: number): void {
  const label = find("#overruns");
  label.textContent = `${count || "No"} ${count === 1 ? "overrun" : "overruns"}`;
  label.classList.toggle("over", count > 0);
}
