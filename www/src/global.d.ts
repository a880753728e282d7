import type { CartridgeStats } from "../pkg/interpreter.js";
import type { Stats } from "../pkg/kunlun.js";

type Promised = "frame" | "profile" | "paused" | "bullets" | "host_ms" | "handset_ms" | "player";

declare global {
  interface Window {
    /** For outside scripts. It appears once the game has started. */
    kunlun: { stats(): Pick<Stats, Promised> & Partial<Stats & CartridgeStats> };
  }

  interface Navigator {
    /** Chromium only. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}
