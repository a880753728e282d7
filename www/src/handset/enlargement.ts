/**
 * The screen at a fractional scale. Enlarged directly, its pixels would be uneven or blurred, so a
 * second canvas enlarges it by the next whole number and the browser smooths that down.
 */

import { find } from "../dom";

/** A dark seam between pixels, as `.lcd` has at a whole-number scale. */
const SEAM = "rgb(4 10 14 / 30%)";

export class Enlargement {
  readonly #screen = find<HTMLCanvasElement>("#screen");
  readonly #canvas = find<HTMLCanvasElement>("#enlargement");
  #zoom = 1;

  setScale(scale: number): void {
    this.#canvas.hidden = Number.isInteger(scale);
    this.#zoom = Math.ceil(scale);
    this.#canvas.width = this.#screen.width * this.#zoom;
    this.#canvas.height = this.#screen.height * this.#zoom;
    this.paint();
  }

  paint(): void {
    const { hidden, width, height } = this.#canvas;
    const context = hidden ? null : this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#screen, 0, 0, width, height);
    if (this.#zoom === 1 || !this.#canvas.closest(".lcd")) return;
    context.fillStyle = SEAM;
    for (let x = 0; x < width; x += this.#zoom) context.fillRect(x, 0, 1, height);
    for (let y = 0; y < height; y += this.#zoom) context.fillRect(0, y, width, 1);
  }
}
