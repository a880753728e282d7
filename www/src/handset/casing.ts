/** Draws the parts of a handset that do not move. */

import type { Layout } from "./forms";
import {
  type Box,
  centreOf,
  disc,
  draw,
  inset,
  type Point,
  pill,
  type Shape,
  shrink,
} from "./shapes";

export function drawCasing(layout: Layout): SVGElement[] {
  const { bounds, screen, panels, hinge, speakers = [] } = layout;
  const [middle] = centreOf(screen);
  return [
    ...drawSideButtons(bounds),
    ...panels.flatMap(drawPanel),
    ...(hinge ? drawHinge(hinge) : []),
    ...speakers.flatMap(drawSpeaker),
    ...drawGlass(screen),
    ...drawEarpiece([middle, bounds.top / 2 - 0.1]),
    ...draw(pill([middle, bounds.bottom - 4.6], 4, 0.9), "hole"),
  ];
}

/** The casing seen close up, with its edges out of sight. */
export function drawFace({ bounds, screen }: Layout): SVGElement[] {
  return [...draw({ box: inset(bounds, -1), corners: 0 }, "face", "gloss"), ...drawGlass(screen)];
}

function drawGlass(screen: Box): SVGElement[] {
  return [
    ...draw({ box: inset(screen, -2.4), corners: 2.6 }, "bezel"),
    ...draw({ box: screen, corners: 0 }, "glass"),
  ];
}

function drawPanel(panel: Shape): SVGElement[] {
  return [
    ...draw(panel, "shadow", "shell", "rounding"),
    ...draw(shrink(panel, 2.5), "face", "gloss"),
  ];
}

function drawSideButtons({ left, right }: Box): SVGElement[] {
  const buttons = [
    pill([left, 30], 2.2, 13),
    pill([right, 26], 2.2, 10),
    pill([right, 38], 2.2, 10),
  ];
  return buttons.flatMap((button) => draw(button, "trim", "rounding"));
}

function drawEarpiece([x, y]: Point): SVGElement[] {
  const holes = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => disc([x + step * 2, y], 0.6));
  return [
    ...draw(pill([x, y], 22, 2.3), "recess"),
    ...holes.flatMap((hole) => draw(hole, "mesh")),
    ...draw(disc([x + 22, y], 2.6), "recess"),
    ...draw(disc([x + 22, y], 1.2), "lens"),
  ];
}

function drawHinge(box: Box): SVGElement[] {
  return [
    ...draw({ box, corners: 3 }, "shell", "dome"),
    ...draw({ box: inset(box, 20, 0), corners: 0.6 }, "trim", "dome"),
  ];
}

function drawSpeaker([x, y]: Point): SVGElement[] {
  const slots = [-3, -2, -1, 0, 1, 2, 3].map((step) => pill([x, y + step * 2.3], 3, 1));
  return [
    ...draw(pill([x, y], 5.4, 20), "trim", "dome"),
    ...slots.flatMap((slot) => draw(slot, "hole")),
  ];
}
