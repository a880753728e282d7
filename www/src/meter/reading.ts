/** A time against the budget. */

import type { Profile } from "../../pkg/kunlun.js";
import { find, setText } from "../dom";
import { say } from "../text/say";

export function showReading(reading: HTMLElement, milliseconds: number, budgetMs: number): void {
  setText(find("b", reading), milliseconds.toFixed(1));
  reading.style.setProperty("--load", String(milliseconds / budgetMs));
  reading.classList.toggle("over", milliseconds > budgetMs);
}

export function describeBasis({ basis }: Profile): string {
  return say(basis);
}

export function describeOverruns(count: number): string {
  return say((["noOverruns", "oneOverrun"] as const)[count] ?? "overruns", count);
}
