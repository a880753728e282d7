/** Chooses how large to show the screen. */

import type { Profile } from "../../pkg/kunlun.js";
import type { Layout } from "./forms";
import { heightOf, widthOf } from "./shapes";

/** A screen this tall, in CSS pixels, is good enough if it lets the whole body show. */
const GOOD_HEIGHT = 480;
/** Once the screen is this tall, more room goes to the keys. */
const AMPLE_HEIGHT = 600;

export interface Room {
  width: number;
  height: number;
  pixelRatio: number;
}

/** Device pixels to one handset pixel. The keypad may run below the fold; the screen may not. */
export function chooseScale(profile: Profile, { bounds, screen }: Layout, room: Room): number {
  const pixelsPerUnit = profile.width / widthOf(screen);
  const largestShowing = (units: number) => {
    const fit = Math.min(room.width / widthOf(bounds), room.height / units);
    return Math.floor((fit * room.pixelRatio) / pixelsPerUnit);
  };
  const smallestReaching = (height: number) =>
    Math.ceil((height * room.pixelRatio) / profile.height);

  const whole = largestShowing(heightOf(bounds));
  if (whole >= smallestReaching(GOOD_HEIGHT)) return whole;

  const screenOnly = largestShowing(screen.bottom - bounds.top);
  return Math.max(Math.min(screenOnly, smallestReaching(AMPLE_HEIGHT)), 1);
}
