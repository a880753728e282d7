/** The table of the whole run on every handset, which also chooses those on show. */

import type { PlaybackState, Profile, Summary } from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { count } from "../workshop/breakdown";
import { coversRun } from "../workshop/transport";
import type { HandsetGrid } from "./grid";
import type { Subject } from "./subject";

/** Summing up ten profilers at every frame would take the time that playing needs. */
const MS_PER_UPDATE = 250;

export class Sweep {
  readonly #subject: Subject;
  readonly #wall: HandsetGrid;
  readonly #stopAt: (frame: number) => void;
  #rows: ((state: PlaybackState) => void)[] = [];
  #timer: number | undefined;

  constructor(subject: Subject, grid: HandsetGrid, stopAt: (frame: number) => void) {
    this.#subject = subject;
    this.#wall = grid;
    this.#stopAt = stopAt;
    find("#choose-handsets").addEventListener("click", () => {
      find("#sweep").scrollIntoView({ block: "end" });
      find("#sweep input").focus({ preventScroll: true });
    });
    let listed: Profile[] = [];
    grid.addEventListener("change", () => {
      const profiles = [...grid.profiles.values()];
      const isSame =
        profiles.length === listed.length && profiles.every((it) => listed.includes(it));
      listed = profiles;
      if (isSame) return;
      find("#sweep").replaceChildren();
      this.#rows = profiles.map((profile) => this.#addRow(profile));
    });
  }

  showSoon(): void {
    this.#timer ??= window.setTimeout(() => {
      this.#timer = undefined;
      const state = this.#subject.playback.state();
      for (const show of this.#rows) show(state);
    }, MS_PER_UPDATE);
  }

  /** Returns the function that brings it up to date. */
  #addRow({ id, name, heap_kb }: Profile): (state: PlaybackState) => void {
    let summary: Summary | undefined;
    const onchange = (): void => this.#wall.pin(id, pin.checked);
    const pin = html("input", { type: "checkbox", checked: this.#wall.pinned.has(id), onchange });
    const onclick = (): void => {
      this.#wall.makeMain(id);
      this.#stopAt((summary?.failure ? summary.frames : summary?.worst_frame) ?? 0);
      find(".floor").scrollTo(0, 0);
    };
    const worst = html(
      "button",
      { className: "link", title: `Go to it, on ${name}`, onclick },
      "–",
    );
    const cell = (...children: Node[]): HTMLElement => html("td", {}, ...children);
    const [peak, p95, over, largest, memory] = [cell(), cell(), cell(), cell(), cell()];
    const heading = html("th", { scope: "row" }, html("label", {}, pin, name));
    const row = html("tr", {}, heading, peak, p95, over, cell(worst), largest, memory);
    row.dataset.profile = id;
    find("#sweep").append(row);

    return (state) => {
      summary = this.#subject.playback.summary(id);
      row.ariaBusy = String(!coversRun(summary, state));
      setText(peak, summary?.peak_ms.toFixed(1) ?? "");
      setText(p95, summary?.p95_ms.toFixed(1) ?? "");
      setText(over, String(summary?.over_budget ?? ""));
      setText(worst, String(summary?.worst_frame ?? "–"));
      const failure = summary?.failure;
      setText(largest, failure ? `stopped: ${failure.kind}` : (summary?.largest_cost ?? ""));
      largest.title = failure?.message ?? "";
      largest.classList.toggle("warning", Boolean(failure));
      setText(memory, summary ? `${count(summary.memory_kb)} / ${count(heap_kb)}` : "");
      for (const it of [peak, over]) it.classList.toggle("warning", Boolean(summary?.over_budget));
      memory.classList.toggle("warning", (summary?.memory_kb ?? 0) > heap_kb);
    };
  }
}
