/** The meter's graph: a bar for each frame's estimate, and a line for the host's time. */

import { find } from "../dom";
import { BUDGET_MS, HISTORY_FRAMES, overruns, peakMs, type Sample } from "./history";

/** The axis grows in steps, so that it holds still while the peak wanders. */
const AXIS_STEP_MS = 20;

export class Graph {
  readonly #figure = find("#graph");
  readonly #plot = find<SVGSVGElement>("svg", this.#figure);

  /** Frames from any handset but `profile` are greyed, which leaves a switch there to compare. */
  draw(samples: readonly Sample[], profile: string): void {
    const top =
      (Math.floor(Math.max(BUDGET_MS, peakMs(samples)) / AXIS_STEP_MS) + 1) * AXIS_STEP_MS;
    const paths = { earlier: "", within: "", overruns: "", host: "" };

    samples.forEach((sample, index) => {
      const x = HISTORY_FRAMES - samples.length + index;
      const kind =
        sample.profile !== profile ? "earlier" : overruns(sample) ? "overruns" : "within";
      paths[kind] += `M${x} 0h1V${-sample.handset_ms}h-1z`;
      // A mark along the top edge tells an overrun apart without its colour.
      if (kind === "overruns") paths.overruns += `M${x} ${-top}h1v${top / 30}h-1z`;
      paths.host += `${index === 0 ? "M" : "L"}${x + 0.5} ${-sample.host_ms}`;
    });

    this.#plot.setAttribute("viewBox", `0 ${-top} ${HISTORY_FRAMES} ${top}`);
    this.#figure.style.setProperty("--budget", String(BUDGET_MS / top));
    for (const [kind, path] of Object.entries(paths)) {
      find(`.${kind}`, this.#plot).setAttribute("d", path);
    }
  }
}
