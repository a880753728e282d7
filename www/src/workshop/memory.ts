/** The memory that a run holds on the main handset: at its greatest, and over time. */

import type { PlaybackState, Profile, Summary } from "../../pkg/workshop.js";
import { find, setText } from "../dom";
import { count } from "./breakdown";
import type { Playback } from "./playback";

/** What a cartridge has in the place of Kunlun's kinds. */
const CARTRIDGE_KINDS: Record<string, string> = { pools: "linear", art: "images" };

export function showMemory(
  playback: Playback,
  state: PlaybackState,
  { id, heap_kb }: Profile,
  summary: Summary | undefined,
): void {
  if (!summary?.frames && !summary?.failure) return;
  const isCartridge = document.body.dataset.game === "cartridge";
  const parts = summary.memory.flatMap(([kind, size]) => {
    const name = isCartridge ? CARTRIDGE_KINDS[kind] : kind;
    return name ? `${name}\u00a0${size}` : [];
  });
  const isOver = summary.memory_kb > heap_kb;
  setText(find("#memory"), `${count(summary.memory_kb)} of ${count(heap_kb)} KB`);
  setText(find("#memory-parts"), parts.join(", "));
  find("#memory").classList.toggle("warning", isOver);

  // The line is at the heap's size, unless the run is nowhere near it.
  const line = heap_kb > 3 * summary.memory_kb ? summary.memory_kb : heap_kb;
  const top = 1.15 * Math.max(line, summary.memory_kb, 1);
  const steps = Array.from(playback.memorySteps(id), (it, index) =>
    index % 2 ? `V${-it}` : `H${it - 1}`,
  );
  const plot = find("#memory-plot");
  find("svg", plot).setAttribute("viewBox", `0 ${-top} ${state.frames || 1} ${top}`);
  find("path", plot).setAttribute("d", `M0 0${steps.join("")}H${summary.frames}V0z`);
  find("path", plot).classList.value = isOver ? "overruns" : "within";
  setText(find("span", plot), `${count(line)} KB`);
  plot.style.setProperty("--budget", String(line / top));
  plot.style.setProperty("--at", String(state.frame / (state.frames || 1)));
}
