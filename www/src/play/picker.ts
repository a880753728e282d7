/** The handset picker, and the chosen handset's specifications. */

import type { Profile } from "../../pkg/kunlun.js";
import { keepInAddress } from "../address";
import { find } from "../dom";

export class Picker {
  readonly #select = find<HTMLSelectElement>("#profile");

  constructor(profiles: Profile[], onOpen: () => void, onPick: (id: string) => void) {
    this.#select.append(...profiles.map(({ name, id }) => new Option(name, id)));
    // Its open list hides the game, and swallows the release of any key that is down.
    this.#select.addEventListener("pointerdown", onOpen);
    this.#select.addEventListener("keydown", ({ code, altKey }) => {
      if (/^(Space|(Numpad)?Enter|F4)$/.test(code) || (altKey && /^Arrow/.test(code))) onOpen();
    });
    this.#select.addEventListener("change", () => {
      const id = this.#select.value;
      onPick(id);
      keepInAddress({ profile: id });
    });
  }

  showProfile(profile: Profile): void {
    this.#select.value = profile.id;
    find("#spec-screen").textContent = `${profile.width} × ${profile.height}`;
    find("#spec-colors").textContent = describeColors(profile.color_bits);
    find("#spec-heap").textContent = describeHeap(profile.heap_kb);
    find("#spec-cldc").textContent = profile.cldc;
  }
}

function describeColors(bits: number): string {
  const count = 2 ** bits;
  return count.toLocaleString(
    "en",
    count < 1e6 ? {} : { notation: "compact", maximumFractionDigits: 1 },
  );
}

function describeHeap(kilobytes: number): string {
  return kilobytes < 1024 ? `${kilobytes} KB` : `${Number((kilobytes / 1024).toFixed(1))} MB`;
}
