/** The latest key presses, as the main handset would report them. */

import type { PlaybackState, Workshop } from "../../pkg/workshop.js";
import { find, html } from "../dom";

const KEPT = 3;

export class Presses {
  readonly #workshop: Workshop;
  #latest: { frame: number; key: string }[] = [];
  #down: string[] = [];

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  show({ frame, keys }: PlaybackState, id: string): void {
    const pressed = [...new Set(keys)].filter((key) => !this.#down.includes(key));
    this.#down = keys;
    this.#latest = [...pressed.map((key) => ({ frame, key })), ...this.#latest].slice(0, KEPT);
    const rows = this.#latest.map(({ frame, key }) =>
      html(
        "li",
        {},
        html("kbd", {}, key.replace("_", " ")),
        html("samp", {}, `keyPressed(${this.#workshop.keyCode(id, key)})`),
        html("small", {}, `frame ${frame}`),
      ),
    );
    find("#presses").replaceChildren(...rows);
  }
}
