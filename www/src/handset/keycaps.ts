/** Draws the keys. A key that the game can read carries its name in `data-key`. */

import type { Body } from "../../pkg/kunlun.js";
import { svg } from "../dom";
import { say } from "../text/say";
import type { Layout } from "./forms";
import {
  type Box,
  cell,
  centreOf,
  draw,
  heightOf,
  inset,
  type Point,
  pill,
  type Shape,
  type Warp,
  widthOf,
} from "./shapes";

const NUMBER_KEYS = [
  ["1", "2 abc", "3 def"],
  ["4 ghi", "5 jkl", "6 mno"],
  ["7 pqrs", "8 tuv", "9 wxyz"],
  ["* +", "0 _", "#"],
];
const LEFT_LETTERS = ["QWE", "ASD", "ZXC", "@/&"];
const RIGHT_LETTERS = ["IOP", "JKL", "M,.", "?!'"];

interface Style {
  gap: Point;
  radius: number;
  /** How far a row rises, `across` running from -1 at its left end to 1 at its right. */
  lift(across: number): number;
}

const STYLES: Record<Body["keypad"], Style> = {
  grid: { gap: [2, 1.7], radius: 1.7, lift: () => 0 },
  pills: { gap: [4, 2.4], radius: 5, lift: (across) => 3.4 * across ** 2 - 2.6 },
  swept: { gap: [1, 1], radius: 2, lift: (across) => 0.9 * Math.max(across + 1, 0) ** 2.6 - 5.4 },
  flush: { gap: [0.45, 0.45], radius: 0.7, lift: () => 0 },
};

export function drawKeys(layout: Layout, body: Body): SVGElement[] {
  const style = STYLES[body.keypad];
  const { keypad, keyboard, softKeys, callKeys = [] } = layout;
  return [
    drawSoftKey("left_soft", cap(softKeys[0], style)),
    drawSoftKey("right_soft", cap(softKeys[1], style)),
    ...callKeys.map((box, side) => drawCallKey(side ? "hang-up" : "answer", cap(box, style))),
    ...(keypad ? drawNumberKeys(keypad, style) : []),
    ...(keypad && keyboard ? drawKeyboard(keyboard, keypad, style) : []),
  ];
}

/** A key that can be pressed, and lights up. */
export function drawKey(name: string, shape: Shape, ...legend: SVGElement[]): SVGElement {
  const label = legend[0]?.textContent?.trim() || name.replace("_", " ");
  return svg(
    "g",
    { class: "key", "data-key": name, role: "button", "aria-label": say("keyCap", label) },
    ...draw(shape, "halo", "cap", "dome"),
    ...legend,
  );
}

/** A key that is only there for the likeness. */
function drawDummy(shape: Shape, ...legend: SVGElement[]): SVGElement {
  return svg(
    "g",
    { class: "dummy", "aria-hidden": "true" },
    ...draw(shape, "cap", "dome"),
    ...legend,
  );
}

function drawNumberKeys(room: Box, style: Style): SVGElement[] {
  // The rows bend, and must still be within their room.
  const lifts = [-1, 0, 1].map(style.lift);
  const box = {
    ...room,
    top: room.top + Math.max(...lifts),
    bottom: room.bottom + Math.min(...lifts),
  };
  const [middle] = centreOf(box);
  const warp: Warp = ([x, y]) => [x, y - style.lift(((x - middle) * 2) / widthOf(box))];

  return NUMBER_KEYS.flatMap((labels, row) =>
    labels.map((label, column) => {
      const [name = "", letters = ""] = label.split(" ");
      const shape = { ...cap(cell(box, column, 3, row, 4), style), warp };
      const [x, y] = warp(centreOf(shape.box));
      const size = Math.min(widthOf(shape.box) / 15, heightOf(shape.box) / 6.5, 1);
      const legend = svg(
        "text",
        { class: "legend", y: 1.8, transform: `translate(${x} ${y}) scale(${size})` },
        name === "*" ? "∗" : name,
        svg("tspan", {}, ` ${letters}`),
      );
      return drawKey(name, shape, legend);
    }),
  );
}

function drawKeyboard(room: Box, keypad: Box, style: Style): SVGElement[] {
  return [
    ...drawLetters({ ...room, right: keypad.left }, LEFT_LETTERS, style),
    ...drawLetters({ ...room, left: keypad.right }, RIGHT_LETTERS, style),
  ];
}

function drawLetters(box: Box, rows: string[], style: Style): SVGElement[] {
  return rows.flatMap((letters, row) =>
    [...letters].map((letter, column) => {
      const shape = cap(cell(box, column, letters.length, row, rows.length), style);
      const [x, y] = centreOf(shape.box);
      return drawDummy(shape, svg("text", { class: "legend", x, y: y + 1.4 }, letter));
    }),
  );
}

function drawSoftKey(name: string, shape: Shape): SVGElement {
  return drawKey(
    name,
    shape,
    ...draw(pill(centreOf(shape.box), Math.min(9, widthOf(shape.box) / 2), 1.1), "legend"),
  );
}

function drawCallKey(kind: string, shape: Shape): SVGElement {
  const [x, y] = centreOf(shape.box);
  const receiver = `M${x - 3.4} ${y + 1}v-.8q3.4-2.2 6.8 0v.8`;
  return drawDummy(shape, svg("path", { class: kind, d: receiver }));
}

function cap(cell: Box, { gap: [x, y], radius }: Style): Shape {
  const box = inset(cell, x / 2, y / 2);
  return { box, corners: Math.min(radius, heightOf(box) / 2, widthOf(box) / 2) };
}
