/** Where everything goes, for each form of body. */

import type { Profile } from "../../pkg/kunlun.js";
import {
  type Box,
  cell,
  centreOf,
  inset,
  type Point,
  type Shape,
  type Warp,
  widthOf,
} from "./shapes";

export interface Layout {
  bounds: Box;
  screen: Box;
  /** The pieces of the casing, from back to front. */
  panels: Shape[];
  /** Left out with the keypad, where they would crowd the screen. */
  stick?: Box;
  /** Left and right, as are the call keys. */
  softKeys: [Box, Box];
  callKeys?: [Box, Box];
  keypad?: Box;
  hinge?: Box;
  speakers?: Point[];
  /** Room either side of the number keys, for the rest of a full keyboard. */
  keyboard?: Box;
}

/** Every form has a band with the stick in its middle and two keys at each end. */
type Plan = Omit<Layout, "stick" | "softKeys"> & { navigation: Box };

/** The brow is kept low on every form, as it takes height from the screen in a short window. */
const BROW = 11;
const NAVIGATION_HEIGHT = 21;

export function layOut({ width, height, body }: Profile): Layout {
  const unit = Math.min(width, height) / 100;
  const screen = { left: 0, top: 0, right: width / unit, bottom: height / unit };
  const { navigation, ...plan } = FORMS[body.form](screen);
  const ends = (row: number): [Box, Box] => [
    cell(navigation, 0, 3, row, 2),
    cell(navigation, 2, 3, row, 2),
  ];
  return { ...plan, stick: navigation, softKeys: ends(0), callKeys: ends(1) };
}

const FORMS: Record<Profile["body"]["form"], (screen: Box) => Plan> = {
  bar(screen) {
    const plan = stack(screen, { side: 9, chin: 5, keypad: 42, foot: 7 });
    return { ...plan, panels: [{ box: plan.bounds, corners: [12, 12, 14, 14] }] };
  },

  waisted(screen) {
    const plan = stack(screen, { side: 13, chin: 5, keypad: 43, foot: 8 });
    const [middle, waist] = centreOf(plan.navigation);
    const warp = pinch(middle, (y) => 0.075 * Math.exp(-(((y - waist - 8) / 24) ** 2)));
    return {
      ...plan,
      navigation: inset(plan.navigation, 6, 0),
      keypad: inset(plan.keypad, 5, 0),
      panels: [{ box: plan.bounds, corners: [24, 24, 32, 32], warp }],
      speakers: [
        [screen.left - 3, waist],
        [screen.right + 3, waist],
      ],
    };
  },

  leaf(screen) {
    const plan = stack(screen, { side: 12, chin: 5, keypad: 43, foot: 7 });
    return { ...plan, panels: [{ box: plan.bounds, corners: [22, 5, 36, 5] }] };
  },

  tapered(screen) {
    const plan = stack(screen, { side: 11, chin: 5, keypad: 42, foot: 7 });
    const [middle] = centreOf(screen);
    const length = plan.bounds.bottom - screen.bottom;
    const warp = pinch(
      middle,
      (y) => 0.14 * (Math.max(y - screen.bottom + 20, 0) / (length + 20)) ** 2,
    );
    return {
      ...plan,
      keypad: inset(plan.keypad, 5, 0),
      panels: [{ box: plan.bounds, corners: [17, 17, 22, 22], warp }],
    };
  },

  clamshell(screen) {
    const plan = stack(screen, { side: 11, chin: 25, keypad: 44, foot: 10 });
    const fold = screen.bottom + 15;
    return {
      ...plan,
      panels: [
        { box: { ...plan.bounds, bottom: fold - 1 }, corners: [20, 20, 8, 8] },
        { box: { ...plan.bounds, top: fold + 1 }, corners: [8, 8, 24, 24] },
      ],
      hinge: { left: screen.left + 2, top: fold - 5, right: screen.right - 2, bottom: fold + 5 },
    };
  },

  slider(screen) {
    const plan = stack(screen, { side: 9, chin: 5, gap: 9, keypad: 38, foot: 7 });
    const lip = plan.navigation.bottom + 6;
    return {
      ...plan,
      keypad: inset(plan.keypad, 3, 0),
      panels: [
        { box: { ...inset(plan.bounds, 2.5, 0), top: screen.bottom }, corners: 13 },
        { box: { ...plan.bounds, bottom: lip }, corners: 13 },
      ],
    };
  },

  slab(screen) {
    const plan = stack(screen, { side: 7.5, chin: 6, keypad: 44, foot: 9 });
    return {
      ...plan,
      keypad: inset(plan.keypad, widthOf(screen) * 0.27, 0),
      keyboard: plan.keypad,
      panels: [{ box: plan.bounds, corners: [9, 9, 15, 15] }],
    };
  },
};

interface Spacing {
  /** Either side of the screen. */
  side: number;
  /** Between the screen and the soft keys. */
  chin: number;
  /** Between the soft keys and the number keys. */
  gap?: number;
  keypad: number;
  foot: number;
}

/** The order that every form shares: earpiece, screen, soft keys, number keys. */
function stack(screen: Box, { side, chin, gap = 1.5, keypad, foot }: Spacing) {
  const below = (box: Box, space: number, height: number): Box => ({
    ...screen,
    top: box.bottom + space,
    bottom: box.bottom + space + height,
  });
  const navigation = below(screen, chin, NAVIGATION_HEIGHT);
  const keys = below(navigation, gap, keypad);
  const bounds = { ...inset(screen, -side, 0), top: -BROW, bottom: keys.bottom + foot };
  return { bounds, screen, navigation, keypad: keys };
}

/** Narrows a shape toward the line x = `middle`, by a fraction that depends on the height. */
function pinch(middle: number, fractionAt: (y: number) => number): Warp {
  return ([x, y]) => [middle + (x - middle) * (1 - fractionAt(y)), y];
}
