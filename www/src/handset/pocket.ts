/** The handset as a whole window: the largest screen that fits, and keys where the thumbs are. */

import type { Profile } from "../../pkg/kunlun.js";
import type { Layout } from "./forms";
import type { Room } from "./scale";
import { type Box, boxAround, cell, centreOf, heightOf, inset, widthOf } from "./shapes";

/** CSS pixels in a body unit, which makes the legends comfortable to read. */
export const POCKET_UNIT = 3.2;

/** In CSS pixels: the page's bar, and the least that the keys need below or on each side. */
export const BAR = 40;
const LEAST_BELOW = 116;
const LEAST_BESIDE = 116;

/** In body units, as is all that follows. */
const MARGIN = 2.5;
const LOWEST_FOR_TWO_ROWS = 42;
const LARGEST_STICK = 50;
const LARGEST_KEYPAD = { width: 72, height: 62 };

export interface Pocket {
  layout: Layout;
  /** Device pixels to one handset pixel. */
  scale: number;
}

export function layOutPocket(profile: Profile, room: Room): Pocket {
  const largestIn = (width: number, height: number): number =>
    Math.floor(Math.min(width / profile.width, height / profile.height) * room.pixelRatio + 0.001);
  const upright = largestIn(room.width, room.height - BAR - LEAST_BELOW);
  const sideways = largestIn(room.width - 2 * LEAST_BESIDE, room.height);
  const isSideways = sideways > upright || (sideways === upright && room.width > room.height);
  const scale = Math.max(upright, sideways, 1);

  const units = (pixels: number): number => pixels / POCKET_UNIT;
  const bounds = { left: 0, top: 0, right: units(room.width), bottom: units(room.height) };
  const width = units((profile.width * scale) / room.pixelRatio);
  const height = units((profile.height * scale) / room.pixelRatio);
  const centred = boxAround(centreOf(bounds), width, height);
  const free = { ...bounds, top: units(BAR) };
  const keys = isSideways ? beside(centred, free) : below(centred, free);
  return { scale, layout: { bounds, panels: [], ...keys } };
}

type Keys = Pick<Layout, "screen" | "stick" | "softKeys" | "keypad">;

/** What the keys leave free under the screen is somewhere to drag without hiding anything. */
function below(centred: Box, free: Box): Keys {
  const spare = heightOf(free) - heightOf(centred);
  const top = free.top + (spare > 50 ? MARGIN : 0);
  const screen = { ...centred, top, bottom: top + heightOf(centred) };
  const room = inset({ ...free, top: screen.bottom + 1 }, MARGIN);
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

function beside(screen: Box, free: Box): Keys {
  const left = inset({ ...free, right: screen.left - MARGIN }, MARGIN);
  const right = inset({ ...free, left: screen.right + MARGIN }, MARGIN);
  const under = (side: Box): Box => ({ ...side, top: side.top + 17 });
  const { stick, keypad } = thumbs(under(left), under(right));
  const over = ({ left, right }: Box): Box =>
    boxAround([(left + right) / 2, Math.min(stick.top, keypad.top) - 10], 32, 14);
  return { screen, softKeys: [over(stick), over(keypad)], stick, keypad };
}

/** The stick for the left thumb and the keypad for the right, low in their rooms. */
function thumbs(left: Box, right: Box): Pick<Layout, "stick" | "keypad"> {
  const size = Math.min(widthOf(left), heightOf(left), LARGEST_STICK);
  const width = Math.min(widthOf(right), LARGEST_KEYPAD.width);
  const height = Math.min(heightOf(right), LARGEST_KEYPAD.height, width * 1.2);
  const y = right.bottom - height / 2 - Math.min((heightOf(right) - height) / 2, 12);
  return {
    stick: boxAround([centreOf(left)[0], y], size),
    keypad: boxAround([centreOf(right)[0], y], width, height),
  };
}
