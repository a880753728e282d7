/** `window.kunlun.stats()`, as the Play page has it. */

import type { Workshop } from "../../pkg/workshop.js";

export function publishStats(workshop: Workshop, mainId: () => string): void {
  window.kunlun = {
    stats() {
      const { frame, is_playing, bullets, host_ms, player } = workshop.state();
      const profile = mainId();
      const handset_ms = workshop.reading(profile)?.ms ?? 0;
      return { frame, profile, paused: !is_playing, bullets, host_ms, handset_ms, player };
    },
  };
}
