/** Chooses how large to show the screen in the wide layout. A scale is device pixels to a handset pixel. */

import type { Profile } from "../../pkg/kunlun.js";
import type { Layout } from "./forms";
import { widthOf } from "./shapes";

/** Of the window's height: the least that the screen takes, and its share at a fractional scale. */
const LEAST_SHARE = 0.75;
const FRACTIONAL_SHARE = 0.8;

export interface Room {
  width: number;
  height: number;
  pixelRatio: number;
}

/** The least whole number that makes the screen big, or else a fraction unless it must be exact. */
export function chooseScale(
  profile: Profile,
  layout: Layout,
  room: Room,
  isExact: boolean,
): number {
  const largest = largestScale(profile, layout, room);
  const whole = Math.ceil(scaleFor(LEAST_SHARE, profile));
  if (whole <= largest) return whole;
  return isExact ? exactScale(largest) : Math.min(largest, scaleFor(FRACTIONAL_SHARE, profile));
}

export function hasRoomForBigScreen(profile: Profile, layout: Layout, room: Room): boolean {
  return largestScale(profile, layout, room) >= scaleFor(LEAST_SHARE, profile);
}

/** The whole number below. A screen with more pixels than its room has none, and must shrink. */
export function exactScale(scale: number): number {
  return Math.floor(scale + 0.001) || scale;
}

/** The keypad may run below the fold; the screen may not. */
function largestScale(profile: Profile, { bounds, screen }: Layout, room: Room): number {
  const fit = Math.min(room.width / widthOf(bounds), room.height / (screen.bottom - bounds.top));
  return (fit * room.pixelRatio * widthOf(screen)) / profile.width;
}

function scaleFor(shareOfWindow: number, profile: Profile): number {
  return (shareOfWindow * window.innerHeight * window.devicePixelRatio) / profile.height;
}
