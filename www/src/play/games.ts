/** Which game has the handset: Kunlun, or a cartridge. */

import type { CartridgeStats, Player } from "../../pkg/interpreter.js";
import type { Game, Stats } from "../../pkg/kunlun.js";
import { CartridgeLoader, type Loaded } from "../cartridges/loader";
import { closeDialogs } from "../dialog";
import { find } from "../dom";
import { showNotice } from "../notices";
import { say, translate } from "../text/say";

/** What Kunlun's own figures read while a cartridge runs. */
const NO_FIGHT = { bullets: 0, shortfall: 0, lives: 0, coins: 0, score: 0, player: { x: 0, y: 0 } };

export class Games {
  readonly loader = new CartridgeLoader((loaded) => this.#insert(loaded));
  readonly #game: Game;
  readonly #select = find<HTMLSelectElement>("#game");
  readonly #pageTitle = document.title;
  #loaded: Loaded | undefined;
  #player: Player | undefined;
  #isSaving = true;

  constructor(game: Game) {
    this.#game = game;
    this.#list();
    this.#select.addEventListener("pointerdown", () => game.interrupt());
    this.#select.addEventListener("change", async () => {
      if (this.#select.value) await this.loader.open(this.#select.value);
      else this.eject();
      this.#list();
    });
    find("#restart").addEventListener("click", () => this.#insert(this.#loaded));
  }

  eject(): void {
    this.loader.close();
    if (this.#loaded) this.#insert(undefined);
  }

  /** Those of whichever game is running. */
  stats(): Stats & Partial<CartridgeStats> {
    const stats = this.#game.stats();
    if (!this.#player) return stats;
    const paused = this.#game.isSuspended();
    const metered = paused ? "stopped" : "run";
    return { ...stats, ...NO_FIGHT, screen: "cartridge", paused, metered, ...this.#player.stats() };
  }

  /** Follows each frame, and returns the handset's page in words. */
  follow({ is_saving = true, failure_message }: Partial<CartridgeStats>): string {
    if (this.#isSaving && !is_saving) showNotice(say("recordsNotSaved"));
    this.#isSaving = is_saving;
    return failure_message ?? this.#loaded?.title ?? this.#game.readAloud();
  }

  /** Starts it afresh, or with none goes back to Kunlun. */
  #insert(loaded: Loaded | undefined): void {
    const { profile } = this.#game.stats();
    const text = this.#game.profiles().find(({ id }) => id === profile)?.text ?? "";
    const screen = find<HTMLCanvasElement>("#screen");
    this.#player?.free();
    this.#loaded = loaded;
    this.#player =
      loaded &&
      new loaded.interpreter.Player(loaded.cartridge, loaded.fullId, seed(), text, screen);
    this.#game.insert(this.#player);
    document.title = loaded ? `${loaded.title} · ${this.#pageTitle}` : this.#pageTitle;
    closeDialogs();
    this.#list();
  }

  #list(): void {
    const games = [{ id: "", title: translate("Kunlun") }, ...this.loader.known];
    this.#select.replaceChildren(...games.map((it) => new Option(it.title, it.id)));
    this.#select.value = this.#loaded?.id ?? "";
  }
}

/** The address's, or else a new one for each start. */
function seed(): number {
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\s*-?\d+\s*$/.test(asked) ? Number(asked) : Date.now();
}
