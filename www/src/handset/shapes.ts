/** Every part of a handset is a rounded box, bent by a warp. */

import { svg } from "../dom";

export type Point = readonly [x: number, y: number];

/** In body units: the screen's shorter side is 100, and its top left corner is the origin. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Corner radii, clockwise from the top left. */
export type Corners = readonly [number, number, number, number];

export type Warp = (point: Point) => Point;

export interface Shape {
  box: Box;
  corners: Corners | number;
  warp?: Warp;
}

const STEPS_PER_CORNER = 14;
const STEPS_PER_EDGE = 32;

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): Point => [
  (box.left + box.right) / 2,
  (box.top + box.bottom) / 2,
];

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function inset(box: Box, x: number, y = x): Box {
  return { left: box.left + x, top: box.top + y, right: box.right - x, bottom: box.bottom - y };
}

/** One box of a grid. */
export function cell(box: Box, column: number, columns: number, row: number, rows: number): Box {
  const width = widthOf(box) / columns;
  const height = heightOf(box) / rows;
  const left = box.left + column * width;
  const top = box.top + row * height;
  return { left, top, right: left + width, bottom: top + height };
}

/** The same shape, with its edge moved inward all round. */
export function shrink(shape: Shape, by: number): Shape {
  const [a, b, c, d] = radiiOf(shape);
  const less = (radius: number) => Math.max(radius - by, 0.5);
  return { ...shape, box: inset(shape.box, by), corners: [less(a), less(b), less(c), less(d)] };
}

/** One path for each of `layers`, which are class names, from the bottom up. */
export function draw(shape: Shape, ...layers: string[]): SVGElement[] {
  const points = outline(shape).map(shape.warp ?? ((point) => point));
  const d = `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}z`;
  return layers.map((layer) => svg("path", { class: layer, d }));
}

export function disc(centre: Point, diameter: number): Shape {
  return { box: boxAround(centre, diameter), corners: diameter / 2 };
}

export function pill(centre: Point, width: number, height: number): Shape {
  return { box: boxAround(centre, width, height), corners: Math.min(width, height) / 2 };
}

function radiiOf({ corners }: Shape): Corners {
  return typeof corners === "number" ? [corners, corners, corners, corners] : corners;
}

/** Straight edges are cut into steps too, so that a warp can bend them. */
function outline(shape: Shape): Point[] {
  const { left, top, right, bottom } = shape.box;
  const [a, b, c, d] = radiiOf(shape);
  const corners = [
    arc([left + a, top + a], a, 2),
    arc([right - b, top + b], b, 3),
    arc([right - c, bottom - c], c, 0),
    arc([left + d, bottom - d], d, 1),
  ];
  let pen: Point = [left, bottom - d];
  return corners.flatMap((corner) => {
    const edge = sample(STEPS_PER_EDGE, line(pen, corner(0)));
    pen = corner(1);
    return [...edge, ...sample(STEPS_PER_CORNER, corner)];
  });
}

/** A curve, traced as its argument runs from 0 to 1. */
type Curve = (along: number) => Point;

function arc([x, y]: Point, radius: number, quadrant: number): Curve {
  return (along) => {
    const angle = ((quadrant + along) * Math.PI) / 2;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  };
}

function line([x0, y0]: Point, [x1, y1]: Point): Curve {
  return (along) => [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
}

function sample(steps: number, curve: Curve): Point[] {
  return Array.from({ length: steps }, (_, step) => curve(step / steps));
}
