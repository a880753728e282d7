/** Draws the keys. A key that the game can read carries its name in `data-key`. */

import type { Body } from "../../pkg/kunlun.js";
import { svg } from "../dom";
import type { Layout } from "./forms";
import {
  type Box,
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
  const { keypad, keyboard, navigation } = layout;
  return [
    ...drawSoftKeys(navigation, style),
    ...drawNumberKeys(keypad, style),
    ...(keyboard ? drawLetters({ ...keyboard, right: keypad.left }, LEFT_LETTERS, style) : []),
    ...(keyboard ? drawLetters({ ...keyboard, left: keypad.right }, RIGHT_LETTERS, style) : []),
  ];
}

/** A key that can be pressed, and lights up. */
export function drawKey(name: string, shape: Shape, ...legend: SVGElement[]): SVGElement {
  const label = name.replace("_", " ");
  return svg(
    "g",
    { class: "key", "data-key": name, role: "button", "aria-label": `${label} key` },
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

function drawNumberKeys(box: Box, style: Style): SVGElement[] {
  const [middle] = centreOf(box);
  const warp: Warp = ([x, y]) => [x, y - style.lift(((x - middle) * 2) / widthOf(box))];

  return NUMBER_KEYS.flatMap((labels, row) =>
    labels.map((label, column) => {
      const [name = "", letters = ""] = label.split(" ");
      const shape = { ...cap(cell(box, column, 3, row, 4), style), warp };
      const [x, y] = warp(centreOf(shape.box));
      const legend = svg(
        "text",
        { class: "legend", x, y: y + 1.8 },
        name === "*" ? "∗" : name,
        svg("tspan", { dx: letters ? 1 : 0 }, letters),
      );
      return drawKey(name, shape, legend);
    }),
  );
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

function drawSoftKeys(box: Box, style: Style): SVGElement[] {
  const sides = [
    { name: "left_soft", column: 0, phone: "answer" },
    { name: "right_soft", column: 2, phone: "hang-up" },
  ];
  return sides.flatMap(({ name, column, phone }) => {
    const soft = cap(cell(box, column, 3, 0, 2), style);
    const call = cap(cell(box, column, 3, 1, 2), style);
    const [x, y] = centreOf(call.box);
    return [
      drawKey(name, soft, ...draw(pill(centreOf(soft.box), 9, 1.1), "legend")),
      drawDummy(
        call,
        svg("path", { class: phone, d: `M${x - 3.4} ${y + 1}v-.8q3.4-2.2 6.8 0v.8` }),
      ),
    ];
  });
}

function cell(box: Box, column: number, columns: number, row: number, rows: number): Box {
  const width = widthOf(box) / columns;
  const height = heightOf(box) / rows;
  const left = box.left + column * width;
  const top = box.top + row * height;
  return { left, top, right: left + width, bottom: top + height };
}

function cap(cell: Box, { gap: [x, y], radius }: Style): Shape {
  const box = inset(cell, x / 2, y / 2);
  return { box, corners: Math.min(radius, heightOf(box) / 2, widthOf(box) / 2) };
}
