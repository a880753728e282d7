/** Which game has the handset: Kunlun, a pack of stages, or a cartridge. */

import type { CartridgeStats, Player } from "../../pkg/interpreter.js";
import type { Game, Stats } from "../../pkg/kunlun.js";
import { CartridgeLoader, type Loaded } from "../cartridges/loader";
import { closeDialogs } from "../dialog";
import { find } from "../dom";
import { showNotice } from "../notices";
import { addressedPack, linkToPack } from "../packs";
import { say, translate } from "../text/say";
import { keepPack, keptPack, keptPacks, type PackLabel, removePack } from "./kept-packs";
import { keepOffline } from "./offline";

/** Before a pack's id, in the list. */
const PACK = "pack:";
/** What Kunlun's own figures read while a cartridge runs. */
const NO_FIGHT = { bullets: 0, shortfall: 0, lives: 0, coins: 0, score: 0, player: { x: 0, y: 0 } };

export class Games {
  readonly loader = new CartridgeLoader((loaded) => this.#insert(loaded));
  readonly #game: Game;
  readonly #select = find<HTMLSelectElement>("#game");
  readonly #pack: PackLabel | undefined;
  readonly #pageTitle: string;
  #loaded: Loaded | undefined;
  #player: Player | undefined;
  #isSaving = true;

  /** `game` has the stages of `pack`, if there is one. Any others take a new page. */
  constructor(game: Game, pack: PackLabel | undefined) {
    this.#game = game;
    this.#pack = pack;
    if (pack) this.#welcome(pack);
    this.#pageTitle = document.title;
    this.#list();
    window.addEventListener("storage", () => this.#list());
    this.#select.addEventListener("pointerdown", () => game.interrupt());
    this.#select.addEventListener("change", async () => {
      const { value } = this.#select;
      if (value === this.#ownValue) this.eject();
      else if (value === "") location.assign(location.pathname);
      else if (value.startsWith(PACK)) playPack(keptPack(value.slice(PACK.length)));
      else await this.loader.open(value);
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

  get #ownValue(): string {
    return this.#pack ? PACK + this.#pack.id : "";
  }

  #welcome(pack: PackLabel): void {
    if (!keepPack(pack, addressedPack())) showNotice(say("stagesNotKept"));
    keepOffline("stages");
    document.title = `${pack.title} · ${document.title}`;
    find("#show-saves").hidden = true;
    find("#remove-stages").addEventListener("click", () => {
      this.#game.interrupt();
      if (!confirm(say("removeStages", pack.title))) return;
      // After the game's own listener, which stores its run.
      window.addEventListener("pagehide", () => removePack(pack.id));
      location.assign(location.pathname);
    });
  }

  /** Starts it afresh, or with none goes back to Kunlun. */
  #insert(loaded: Loaded | undefined): void {
    const { text, paint_every } = this.#game.profile();
    const port = [text, paint_every, this.#game.levers().is_turned] as const;
    const screen = find<HTMLCanvasElement>("#screen");
    this.#player?.free();
    this.#loaded = loaded;
    this.#player =
      loaded &&
      new loaded.interpreter.Player(loaded.cartridge, loaded.fullId, seed(), ...port, screen);
    this.#game.insert(this.#player);
    document.title = loaded ? `${loaded.title} · ${this.#pageTitle}` : this.#pageTitle;
    closeDialogs();
    this.#list();
  }

  #list(): void {
    const kept = keptPacks();
    if (this.#pack && !kept.some(({ id }) => id === this.#pack?.id)) kept.push(this.#pack);
    const packs = kept.map(({ id, title }) => ({ id: PACK + id, title }));
    const games = [{ id: "", title: translate("Kunlun") }, ...packs, ...this.loader.known];
    find("#remove-stages").hidden = !this.#pack || Boolean(this.#loaded);
    this.#select.replaceChildren(...games.map((it) => new Option(it.title, it.id)));
    this.#select.value = this.#loaded?.id ?? this.#ownValue;
  }
}

export function playPack(pack: Uint8Array): void {
  location.assign(linkToPack(location.pathname, pack));
}

/** The address's, or else a new one for each start. */
function seed(): number {
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\s*-?\d+\s*$/.test(asked) ? Number(asked) : Date.now();
}
