/** A handset's screen in a small body, with a layer over its playfield and a line beneath. */

import {
  fieldSize,
  type Hitbox,
  type Placement,
  type Point,
  type Profile,
  type Workshop,
} from "../../pkg/workshop.js";
import { find, html, svg } from "../dom";

export class Card {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly profile: Profile;
  readonly #field = fieldSize();
  readonly #overlay = svg("svg", {
    viewBox: `0 0 ${this.#field.x} ${this.#field.y}`,
    "aria-hidden": "true",
  });

  constructor(profile: Profile, heading: Node | string, ...footer: Node[]) {
    const { name, width, height, body } = profile;
    this.profile = profile;
    this.canvas = html("canvas", {
      width,
      height,
      role: "img",
      ariaLabel: `The screen of ${name}`,
    });
    const glass = html("div", { className: "glass" }, this.canvas, this.#overlay);
    this.element = html(
      "article",
      { className: "card" },
      html("h2", {}, heading),
      glass,
      ...footer,
    );
    this.element.style.setProperty("--trim", body.trim);
    this.element.style.setProperty("--shell", body.shell);
  }

  /** As large as whole device pixels allow in this many CSS pixels, or else at its own size. */
  fit(width: number, height: number): void {
    const ratio = window.devicePixelRatio;
    const room = Math.min(width / this.profile.width, height / this.profile.height);
    const scale = Math.max(Math.floor(room * ratio), Math.round(ratio), 1) / ratio;
    this.element.style.setProperty("--width", `${this.profile.width * scale}px`);
    this.element.style.setProperty("--pixel", `${scale}px`);
  }

  /** Lays `shapes`, which are in the field's pixels, over the field. */
  overlay(field: Placement | undefined, shapes: Record<string, string>): void {
    if (!field) return;
    const pixels = (count: number): string => `calc(${count} * var(--pixel))`;
    const { x, y, width, height } = field;
    const place = { left: pixels(x), top: pixels(y), width: pixels(width), height: pixels(height) };
    Object.assign(this.#overlay.style, place);
    const paths = Object.entries(shapes).map(([kind, d]) => svg("path", { class: kind, d }));
    this.#overlay.replaceChildren(...paths);
  }

  /** The point of the field under a pointer. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#overlay.getBoundingClientRect();
    const along = (share: number, length: number): number =>
      Math.round(Math.min(Math.max(share, 0), 1) * length);
    return {
      x: along((clientX - left) / width, this.#field.x),
      y: along((clientY - top) / height, this.#field.y),
    };
  }
}

/** Path data for each kind of hitbox, if they are switched on. */
export function hitboxShapes(workshop: Workshop): Record<string, string> {
  const shapes: Record<string, string> = {};
  for (const hitbox of find<HTMLInputElement>("#hitboxes").checked ? workshop.hitboxes() : []) {
    shapes[hitbox.kind] = (shapes[hitbox.kind] ?? "") + outline(hitbox);
  }
  return shapes;
}

function outline({ points, radius }: Hitbox): string {
  const corners = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const half = (way: number): string => `a${radius} ${radius} 0 0 0 ${way * 2 * radius} 0`;
  return points.length > 1 ? `${corners}z` : `${corners}m${-radius} 0${half(1)}${half(-1)}`;
}
