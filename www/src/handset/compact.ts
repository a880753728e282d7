/** The handset as a whole window: the largest screen that fits, and keys where the thumbs are. */

import type { Profile } from "../../pkg/kunlun.js";
import type { Layout } from "./forms";
import { exactScale, type Room } from "./scale";
import { type Box, boxAround, cell, centreOf, heightOf, inset, widthOf } from "./shapes";

/** CSS pixels in a body unit, which makes the legends comfortable to read. */
export const COMPACT_UNIT = 3.2;

/** In CSS pixels: the page's bar, which has a second row when it is beside the screen. */
const BAR = 40;
const BAR_BESIDE = 68;
/** In CSS pixels: what all the keys need below the screen or on each side, and the soft keys alone. */
const ALL_KEYS = { below: 116, beside: 116 };
const SOFT_KEYS = { below: 40, beside: 68 };

/** Of the largest screen that the window could hold: the least that the keys may leave. */
const LEAST_SHARE = 0.9;
/** Likewise, the least that is worth a whole-number scale. */
const LEAST_WHOLE_SHARE = 0.95;

/** In body units, as is all that follows. */
const MARGIN = 2.5;
const LOWEST_FOR_TWO_ROWS = 42;
const LARGEST_STICK = 50;
const LARGEST_KEYPAD = { width: 72, height: 62 };

export interface Compact {
  layout: Layout;
  /** Device pixels to one handset pixel. */
  scale: number;
  isSideways: boolean;
}

export function layOutCompact(profile: Profile, room: Room, isExact: boolean): Compact {
  const largestIn = (width: number, height: number): number =>
    Math.min(width / profile.width, height / profile.height) * room.pixelRatio;
  const leftBy = (keys: typeof ALL_KEYS): { most: number; isSideways: boolean } => {
    const upright = largestIn(room.width, room.height - BAR - keys.below);
    const sideways = largestIn(room.width - 2 * keys.beside, room.height);
    return { most: Math.max(upright, sideways, 0.1), isSideways: sideways > upright };
  };
  const largest = largestIn(room.width, room.height);
  const hasAllKeys = leftBy(ALL_KEYS).most >= LEAST_SHARE * largest;
  const { most, isSideways } = leftBy(hasAllKeys ? ALL_KEYS : SOFT_KEYS);
  const whole = exactScale(most);
  const scale = isExact || whole >= LEAST_WHOLE_SHARE * largest ? whole : most;

  const units = (pixels: number): number => pixels / COMPACT_UNIT;
  const bounds = { left: 0, top: 0, right: units(room.width), bottom: units(room.height) };
  const width = units((profile.width * scale) / room.pixelRatio);
  const height = units((profile.height * scale) / room.pixelRatio);
  const centred = boxAround(centreOf(bounds), width, height);
  const free = { ...bounds, top: units(isSideways ? BAR_BESIDE : BAR) };
  const arrange = isSideways ? beside : below;
  return {
    scale,
    isSideways,
    layout: { bounds, panels: [], ...arrange(centred, free, hasAllKeys) },
  };
}

type Keys = Pick<Layout, "screen" | "stick" | "softKeys" | "keypad">;

/** What the keys leave free under the screen is somewhere to drag without hiding anything. */
function below(centred: Box, free: Box, hasAllKeys: boolean): Keys {
  const spare = heightOf(free) - heightOf(centred);
  const top = free.top + (spare > 50 ? MARGIN : 0);
  const screen = { ...centred, top, bottom: top + heightOf(centred) };
  const room = inset({ ...free, top: screen.bottom + 1 }, MARGIN);
  if (!hasAllKeys) {
    const row = inset({ ...free, top: screen.bottom + 1.5 }, MARGIN, 0.5);
    const strip = { ...row, bottom: Math.min(row.bottom, row.top + 14) };
    return { screen, softKeys: [cell(strip, 0, 3, 0, 1), cell(strip, 2, 3, 0, 1)] };
  }
  const isLow = heightOf(room) < LOWEST_FOR_TWO_ROWS;
  const soft = { ...room, bottom: room.top + Math.min(heightOf(room) / 4.2, 14) };
  const rest = isLow ? inset(room, 13.5, -1) : { ...room, top: soft.bottom + 1 };
  const seam = rest.left + widthOf(rest) * 0.43;
  const [ends, columns] = isLow ? [{ ...room, bottom: centreOf(room)[1] }, 8] : [soft, 3];
  return {
    screen,
    softKeys: [cell(ends, 0, columns, 0, 1), cell(ends, columns - 1, columns, 0, 1)],
    ...thumbs({ ...rest, right: seam - MARGIN }, { ...rest, left: seam }),
  };
}

function beside(screen: Box, free: Box, hasAllKeys: boolean): Keys {
  const left = inset({ ...free, right: screen.left - MARGIN }, MARGIN);
  const right = inset({ ...free, left: screen.right + MARGIN }, MARGIN);
  if (!hasAllKeys) {
    const foot = (side: Box): Box => ({ ...side, top: side.bottom - 18 });
    return { screen, softKeys: [foot(left), foot(right)] };
  }
  const under = (side: Box): Box => ({ ...side, top: side.top + 17 });
  const { stick, keypad } = thumbs(under(left), under(right));
  const over = ({ left, right }: Box): Box =>
    boxAround([(left + right) / 2, Math.min(stick.top, keypad.top) - 10], 32, 14);
  return { screen, softKeys: [over(stick), over(keypad)], stick, keypad };
}

/** The stick for the left thumb and the keypad for the right, low in their rooms. */
function thumbs(left: Box, right: Box): { stick: Box; keypad: Box } {
  const size = Math.min(widthOf(left), heightOf(left), LARGEST_STICK);
  const width = Math.min(widthOf(right), LARGEST_KEYPAD.width);
  const height = Math.min(heightOf(right), LARGEST_KEYPAD.height, width * 1.2);
  const y = right.bottom - height / 2 - Math.min((heightOf(right) - height) / 2, 12);
  return {
    stick: boxAround([centreOf(left)[0], y], size),
    keypad: boxAround([centreOf(right)[0], y], width, height),
  };
}
