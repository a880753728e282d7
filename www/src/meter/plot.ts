/** Frame times as bars, under a line at the budget. */

import { find } from "../dom";

/** The axis grows in steps, so that it holds still while the peak wanders. */
const AXIS_STEP_MS = 20;

export class Plot {
  readonly #budgetMs: number;
  readonly #top: number;
  /** Path data, by the class of the path that shows it. */
  readonly #paths: Record<string, string> = {};

  constructor(peakMs: number, budgetMs: number) {
    this.#budgetMs = budgetMs;
    this.#top = (Math.floor(Math.max(budgetMs, peakMs) / AXIS_STEP_MS) + 1) * AXIS_STEP_MS;
  }

  addBar(x: number, ms: number, kind: string = ms > this.#budgetMs ? "overruns" : "within"): void {
    this.addPath(kind, `M${x} 0h1V${-ms}h-1z`);
    // A mark along the top edge tells an overrun apart without its colour.
    if (kind === "overruns") this.addPath(kind, `M${x} ${-this.#top}h1v${this.#top / 20}h-1z`);
  }

  addPath(kind: string, data: string): void {
    this.#paths[kind] = (this.#paths[kind] ?? "") + data;
  }

  /** `width` is in bars. */
  drawIn(figure: HTMLElement, width: number): void {
    find("svg", figure).setAttribute("viewBox", `0 ${-this.#top} ${width} ${this.#top}`);
    figure.style.setProperty("--budget", String(this.#budgetMs / this.#top));
    for (const path of figure.querySelectorAll("path")) {
      path.setAttribute("d", this.#paths[path.classList.value] ?? "");
    }
  }
}
