/** The last few seconds of frame times. */

import type { Stats } from "../../pkg/kunlun.js";

export const BUDGET_MS = 40;
export const HISTORY_FRAMES = 125;

export type Sample = Pick<Stats, "profile" | "host_ms" | "handset_ms">;

export function overruns(sample: Sample): boolean {
  return sample.handset_ms > BUDGET_MS;
}

export function peakMs(samples: readonly Sample[]): number {
  return Math.max(0, ...samples.map((sample) => sample.handset_ms));
}
