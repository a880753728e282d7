/** A time against the budget. */

import type { Profile } from "../../pkg/kunlun.js";
import { find, setText } from "../dom";

export function showReading(reading: HTMLElement, milliseconds: number, budgetMs: number): void {
  setText(find("b", reading), milliseconds.toFixed(1));
  reading.style.setProperty("--load", String(milliseconds / budgetMs));
  reading.classList.toggle("over", milliseconds > budgetMs);
}

export function describeBasis({ basis }: Profile): string {
  return `${basis} speeds`;
}

export function describeOverruns(count: number): string {
  return `${count || "No"} ${count === 1 ? "overrun" : "overruns"}`;
}
