/** Keeps the page in the game's language, and fetches Chinese when it is first wanted. */

import type { Game } from "../../pkg/kunlun.js";
import { dropFromAddress } from "../address";
import { showNotice } from "../notices";
import { ENGLISH, say, setLanguage, type Translation } from "../text/say";
import { keepOffline } from "./offline";

export class Language {
  readonly #game: Game;
  readonly #onChange: () => void;
  #wanted: string | undefined;
  #chinese: Promise<Translation> | undefined;
  #change = Promise.resolve();
  /** Whether the language that is wanted has arrived, or failed to. */
  isSettled = false;

  constructor(game: Game, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
  }

  /** Follows each frame. */
  follow(): Promise<void> {
    const wanted = this.#game.followLanguage();
    if (wanted !== this.#wanted) {
      if (this.#wanted) dropFromAddress("lang");
      this.#wanted = wanted;
      this.isSettled = false;
      this.#change = this.#change.then(() => this.#show(wanted));
    }
    return this.#change;
  }

  async #show(wanted: "en" | "zh"): Promise<void> {
    if (wanted === "zh") this.#chinese ??= this.#fetchChinese();
    setLanguage((wanted === "zh" && (await this.#chinese)) || ENGLISH);
    this.#game.followLanguage();
    this.isSettled = true;
    this.#onChange();
  }

  async #fetchChinese(): Promise<Translation> {
    try {
      const { handsetTable, characters, rows, page } = await import("../text/zh");
      this.#game.addChinese(handsetTable, characters, Uint16Array.from(rows));
      keepOffline("chinese");
      return page;
    } catch {
      showNotice(say("noChinese"));
      return ENGLISH;
    }
  }
}
