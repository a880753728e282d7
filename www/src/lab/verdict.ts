/** What the autopilot's flight shows, and no more than that. */

import type { Flight, PlaybackState } from "../../pkg/workshop.js";

export function verdict({ is_growing, frames }: PlaybackState, flight: Flight): string {
  const { first_hit, overtime_hit, omissions } = flight;
  if (first_hit) return `No way found: the autopilot is first hit at frame ${first_hit}.`;
  if (omissions.length > 0) return `No verdict: ${omissions.join(", and ")}.`;
  if (is_growing) return `Looking for a way through: unhit for ${frames} frames…`;
  if (overtime_hit) {
    return `No verdict: the autopilot was unhit as the attack ended, but if it goes on, is hit at frame ${overtime_hit}.`;
  }
  return `Yes. The autopilot flew this route unhit, for all ${frames} frames.`;
}
