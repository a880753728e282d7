/** Draws the joystick or the pad: four directions in a ring, around the fire key. */

import type { Body } from "../../pkg/kunlun.js";
import { svg } from "../dom";
import { drawKey } from "./keycaps";
import {
  type Box,
  boxAround,
  centreOf,
  draw,
  heightOf,
  type Point,
  type Shape,
  type Warp,
  widthOf,
} from "./shapes";

/** Clockwise from 3 o'clock, a quarter turn apart. */
const DIRECTIONS = ["right", "down", "left", "up"];

interface Style {
  /** The exponent of a superellipse: 2 is a circle, and more is squarer. */
  squareness: number;
  /** Width over height. */
  stretch: number;
}

const STYLES: Record<Body["stick"], Style> = {
  joystick: { squareness: 2, stretch: 1 },
  pad: { squareness: 5, stretch: 1.3 },
};

/** The fire key's edge, as a fraction of the way out to the rim. */
const HUB = 0.46;

/** The number keys that stand for the diagonals, clockwise from the bottom right. */
const CORNERS = ["9", "7", "1", "3"];

export function drawStick(room: Box, body: Body): SVGElement {
  const { squareness, stretch } = STYLES[body.stick];
  const style = { squareness, stretch: Math.min(stretch, widthOf(room) / heightOf(room)) };
  const warp = polar(centreOf(room), heightOf(room) / 2.2 + 0.2, style);
  const sector = (from: number, to: number, inner: number, outer: number): Shape => ({
    box: { left: from, right: to, top: inner, bottom: outer },
    corners: 0,
    warp,
  });
  // Wraps a square's perimeter once around the centre.
  const whole = (reach: number): Shape => ({
    box: boxAround([0, 0], 2),
    corners: 0,
    warp: ([x, y]) => warp([Math.atan2(y, x) / (2 * Math.PI), reach]),
  });

  const directions = DIRECTIONS.map((name, quarter) => {
    const [x, y] = warp([quarter / 4, (1 + HUB) / 2 + 0.02]);
    const transform = `translate(${x} ${y}) rotate(${quarter * 90}) scale(${Math.sqrt(heightOf(room) / 21)})`;
    const arrow = svg("path", { class: "legend", d: "M.9 0l-1.6 1.3v-2.6z", transform });
    return drawKey(name, sector((quarter - 0.5) / 4, (quarter + 0.5) / 4, HUB, 1), arrow);
  });

  // Unseen, over the seams between the directions.
  const diagonals = CORNERS.map((name, quarter) => {
    const shape = sector((quarter + 0.3) / 4, (quarter + 0.7) / 4, HUB, 1.1);
    return svg("g", { "data-key": name }, ...draw(shape, "seam"));
  });

  return svg(
    "g",
    { class: `stick ${body.stick}` },
    ...draw(whole(1.1), "trim", "dome"),
    ...directions,
    ...diagonals,
    drawKey("fire", whole(HUB)),
  );
}

/** Reads a point as turns around `centre`, and a fraction of the way out to the rim. */
function polar([x, y]: Point, radius: number, { squareness, stretch }: Style): Warp {
  return ([turns, reach]) => {
    const cos = Math.cos(turns * 2 * Math.PI);
    const sin = Math.sin(turns * 2 * Math.PI);
    const rim =
      radius / (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (1 / squareness);
    return [x + cos * rim * reach * stretch, y + sin * rim * reach];
  };
}
