/** Where this frame's time goes on the main handset, and what the game holds. */

import type { Fight, PlaybackState, Profile, Reading, Summary } from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { describeBasis, showReading } from "../meter/reading";

export function showBreakdown(
  state: PlaybackState,
  profile: Profile,
  reading: Reading,
  summary: Summary | undefined,
): void {
  setText(find("#basis"), describeBasis(profile));
  showReading(find("#handset-reading"), reading.ms, state.budget_ms);
  find("#parts").replaceChildren(...reading.parts.map((part) => row(part, reading)));

  setText(find("#host"), `${state.host_ms.toFixed(1)} ms`);

  if (!summary?.frames && !summary?.failure) return;
  const { art, pools } = summary.memory;
  const isCartridge = document.body.dataset.game === "cartridge";
  const parts = Object.entries(isCartridge ? { linear: pools, images: art } : summary.memory).map(
    ([name, bytes]) => `${name}\u00a0${Math.ceil(bytes / 1024)}`,
  );
  setText(find("#memory"), `${count(summary.memory_kb)} of ${count(profile.heap_kb)} KB`);
  setText(find("#memory-parts"), parts.join(", "));
  find("#memory").classList.toggle("warning", summary.memory_kb > profile.heap_kb);
}

export function showPool({ bullets, pool, shortfall }: Fight): void {
  const unfired = shortfall > 0 ? `, ${count(shortfall)} not fired` : "";
  setText(find("#pool"), `${count(bullets)} of ${count(pool)}${unfired}`);
  find("#pool").classList.toggle("warning", shortfall > 0);
}

export function count(number: number): string {
  return number.toLocaleString("en");
}

function row(part: Reading["parts"][number], reading: Reading): HTMLElement {
  const bar = html("i", {});
  bar.style.width = `${(100 * part.ms) / (reading.ms || 1)}%`;
  const isLargest = reading.parts.every(({ ms }) => ms <= part.ms);
  return html(
    "tr",
    { className: isLargest ? "largest" : "" },
    html("th", { scope: "row" }, part.label),
    html("td", {}, count(part.count)),
    html("td", {}, part.ms.toFixed(1)),
    html("td", { className: "share" }, bar),
  );
}
