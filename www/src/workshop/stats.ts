/** `window.kunlun.stats()`, as the Play page has it. */

import type { Fight } from "../../pkg/workshop.js";
import type { Playback } from "./playback";

/** A cartridge has no `fight`. */
export function statsOf(
  playback: Playback,
  profile: string,
  fight: Fight | undefined,
): ReturnType<typeof window.kunlun.stats> {
  const { frame, is_playing, host_ms } = playback.state();
  const { bullets = 0, player = { x: 0, y: 0 } } = fight ?? {};
  const handset_ms = playback.reading(profile)?.ms ?? 0;
  return { frame, profile, paused: !is_playing, bullets, host_ms, handset_ms, player };
}
