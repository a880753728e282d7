import type { Stats } from "../pkg/kunlun.js";

declare global {
  interface Window {
    /** For outside scripts. It appears once the game has started. */
    kunlun: { stats(): Stats };
  }

  interface Navigator {
    /** Chromium only. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}
