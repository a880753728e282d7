/** Choosing the handset and its port, and the chosen one's specifications. */

import type { Game, Profile } from "../../pkg/kunlun.js";
import { dropFromAddress, keepInAddress } from "../address";
import { connectCatalogue, findPhone, OWN } from "../catalogue/catalogue";
import { find } from "../dom";
import { onLeversChanged, readLevers, showLevers } from "../handset/levers";
import { describeColors, describeHeap } from "../handset/specs";
import { clearNotice, showNotice } from "../notices";
import { say } from "../text/say";

export class Picker {
  readonly #game: Game;
  readonly #onChange: () => void;
  readonly #select = find<HTMLSelectElement>("#profile");

  constructor(game: Game, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
    // An open list hides the game, and swallows the release of any key that is down.
    for (const select of [
      this.#select,
      ...document.querySelectorAll<HTMLElement>(".levers select"),
    ]) {
      select.addEventListener("pointerdown", () => game.interrupt());
      select.addEventListener("keydown", ({ code, altKey }) => {
        if (/^(Space|(Numpad)?Enter|F4)$/.test(code) || (altKey && /^Arrow/.test(code)))
          game.interrupt();
      });
    }
    this.#select.addEventListener("change", () => this.#pick(this.#select.value));
    connectCatalogue(({ id, text }) => {
      game.addProfile(id, text);
      this.#pick(id);
    });
    onLeversChanged(() => {
      const { detail, paint_every, is_turned } = readLevers();
      game.setLevers(detail, paint_every, is_turned);
      dropFromAddress("detail");
      onChange();
    });
  }

  /** Fetches the phone that the address or a save names, if the game does not have it. */
  async fetchMissing(): Promise<void> {
    const id = this.#game.takeMissingProfile();
    const isAddressed = new URLSearchParams(location.search).has("profile");
    // A save may name one of the user's own that has since been deleted.
    if (!id || (id.startsWith(OWN) && !isAddressed)) return;
    const before = this.#select.value;
    const phone = await findPhone(id);
    if (!phone || this.#select.value !== before) return;
    this.#game.addProfile(phone.id, phone.text);
    this.#onChange();
  }

  showProfile(profile: Profile): void {
    const options = this.#game.profiles().map(({ name, id }) => new Option(name, id));
    this.#select.append(...options.slice(this.#select.length));
    this.#select.value = profile.id;
    find("#spec-screen").textContent = `${profile.width} × ${profile.height}`;
    find("#spec-colors").textContent = describeColors(profile.color_bits);
    find("#spec-heap").textContent = describeHeap(profile.heap_kb);
    find("#spec-cldc").textContent = profile.cldc;
    if (profile.is_too_small) showNotice(say("tooSmall"), "size");
    else clearNotice("size");
    showLevers(this.#game.levers());
  }

  #pick(id: string): void {
    this.#game.setProfile(id);
    keepInAddress({ profile: id });
    this.#onChange();
  }
}
