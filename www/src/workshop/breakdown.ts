/** Where this frame's time goes on the main handset, and how that differs from a marked frame's. */

import type { Fight, Part, PlaybackState, Profile, Reading } from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { describeBasis, showReading } from "../meter/reading";

interface Frame {
  state: PlaybackState;
  profile: Profile;
  reading: Reading;
}

export class Breakdown {
  readonly #split = find<HTMLSelectElement>("#split");
  #shown: Frame | undefined;
  #marked: Frame | undefined;

  constructor() {
    this.#split.addEventListener("change", () => this.#draw());
    find("#mark").addEventListener("click", () => {
      this.#marked = this.#marked ? undefined : this.#shown;
      this.#draw();
    });
  }

  show(state: PlaybackState, profile: Profile, reading: Reading): void {
    this.#shown = { state, profile, reading };
    setText(find("#basis"), describeBasis(profile));
    showReading(find("#handset-reading"), reading.ms, state.budget_ms);
    setText(find("#host"), `${state.host_ms.toFixed(1)} ms`);
    this.#draw();
  }

  #draw(): void {
    if (!this.#shown) return;
    const { reading } = this.#shown;
    const marked = this.#marked;
    const split = this.#split.value === "tasks" ? "tasks" : "owners";
    const before = marked?.reading[split];
    const gone = before?.filter((it) => !partOf(reading[split], it.label)) ?? [];
    const parts = [...reading[split], ...gone.map(({ label }) => ({ label, amount: 0, ms: 0 }))];
    const largest = Math.max(...parts.map(({ ms }) => ms));
    const rows = parts.map((part) => {
      const last = before
        ? change(part.ms - (partOf(before, part.label)?.ms ?? 0))
        : bar(part.ms / (reading.ms || 1));
      return html(
        "tr",
        { className: part.ms === largest ? "largest" : "" },
        html("th", { scope: "row" }, part.label === "hud" ? "HUD" : part.label),
        html("td", {}, count(part.amount)),
        html("td", {}, part.ms.toFixed(1)),
        html("td", { className: "share" }, last),
      );
    });
    find("#parts").replaceChildren(...rows);
    setText(find("#amount"), split === "tasks" ? "Count" : "KB");
    setText(find("#share"), marked ? "Change" : "Share");
    find("#mark").ariaPressed = String(Boolean(marked));
    find("#difference").hidden = !marked;
    if (marked)
      setText(
        find("#difference"),
        `${change(reading.ms - marked.reading.ms)} ms against ${describe(marked)}.`,
      );
  }
}

export function showPool({ bullets, pool, shortfall }: Fight): void {
  const unfired = shortfall > 0 ? `, ${count(shortfall)} not fired` : "";
  setText(find("#pool"), `${count(bullets)} of ${count(pool)}${unfired}`);
  find("#pool").classList.toggle("warning", shortfall > 0);
}

export function count(number: number): string {
  return number.toLocaleString("en");
}

/** A cartridge has no levels of detail. */
export function describePort(detail: string, paintEvery: number): string {
  const hasDetail = document.body.dataset.game !== "cartridge";
  if (paintEvery === 1) return hasDetail ? detail : "every frame";
  return `${hasDetail ? `${detail}, ` : ""}1 frame in ${paintEvery}`;
}

function describe({ state, profile }: Frame): string {
  return `frame ${state.frame} on ${profile.name} (${describePort(profile.detail, profile.paint_every)})`;
}

function partOf(parts: Part[], label: string): Part | undefined {
  return parts.find((it) => it.label === label);
}

function change(ms: number): string {
  return ms.toLocaleString("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}

function bar(share: number): HTMLElement {
  const bar = html("i", {});
  bar.style.width = `${100 * share}%`;
  return bar;
}
