/** The latest key presses, as the main handset would report them. */

import type { PlaybackState } from "../../pkg/workshop.js";
import { find, html } from "../dom";
import type { Playback } from "../workshop/playback";

const KEPT = 3;

export class Presses {
  #latest: { frame: number; key: string }[] = [];
  #down: string[] = [];

  /** For another run. */
  clear(): void {
    this.#latest = [];
  }

  show(playback: Playback, { frame, keys }: PlaybackState, id: string): void {
    const pressed = [...new Set(keys)].filter((key) => !this.#down.includes(key));
    this.#down = keys;
    this.#latest = [...pressed.map((key) => ({ frame, key })), ...this.#latest].slice(0, KEPT);
    const rows = this.#latest.map(({ frame, key }) =>
      html(
        "li",
        {},
        html("kbd", {}, key.replace("_", " ")),
        html("samp", {}, `keyPressed(${playback.keyCode(id, key)})`),
        html("small", {}, `frame ${frame}`),
      ),
    );
    find("#presses").replaceChildren(...rows);
  }
}
