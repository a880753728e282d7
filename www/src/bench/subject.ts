/** What is on the Bench: one of Kunlun's runs, or a cartridge. Each has a workshop of its own. */

import type { Workshop as CartridgeWorkshop } from "../../pkg/interpreter.js";
import type { Workshop } from "../../pkg/workshop.js";
import { CartridgeLoader, type Loaded } from "../cartridges/loader";
import { followPack } from "../packs";
import type { Playback } from "../workshop/playback";
import { cancelJob, type Run, runJob } from "./jobs";

/**
 * It sends `leave` and then `arrive` as the playback changes from one workshop to the other,
 * `load` with each cartridge or recording, and `offer` as Kunlun's workshop is given other stages.
 */
export class Subject extends EventTarget {
  readonly loader = new CartridgeLoader((loaded, isRebuilt) => this.#load(loaded, isRebuilt));
  /** For the next cartridge. */
  seed = 1;
  /** The one whose scenes are on offer. */
  pack: Uint8Array | undefined;
  readonly #kunlun: Workshop;
  readonly #onChange: () => void;
  #cartridges: CartridgeWorkshop | undefined;
  #loaded: Loaded | undefined;
  /** Runs once there is a cartridge. */
  #waiting: (() => void) | undefined;

  constructor(kunlun: Workshop, onChange: () => void) {
    super();
    this.#kunlun = kunlun;
    this.#onChange = onChange;
  }

  get playback(): Playback {
    return this.cartridge?.workshop ?? this.#kunlun;
  }

  get kunlun(): Workshop | undefined {
    return this.#loaded ? undefined : this.#kunlun;
  }

  get cartridge(): (Loaded & { workshop: CartridgeWorkshop }) | undefined {
    return this.#loaded && this.#cartridges && { ...this.#loaded, workshop: this.#cartridges };
  }

  /** As far as it has been recorded. */
  get run(): Run {
    const { cartridge } = this;
    if (!cartridge) return { replay: this.#kunlun.replayFile() };
    return { cartridge: cartridge.bytes, recording: cartridge.workshop.recording() };
  }

  /** It differs whenever the run does. */
  get revision(): string {
    return `${Boolean(this.#loaded)} ${this.playback.state().revision}`;
  }

  /** Goes back to Kunlun, once `load` has given its workshop a run without throwing. */
  loadKunlun(load: (workshop: Workshop) => void): void {
    load(this.#kunlun);
    this.loader.close();
    this.#switchTo(undefined);
  }

  /** Offers the scenes of `pack`, or with none the game's own. Throws if it is faulty. */
  offerStages(pack: Uint8Array | undefined): void {
    this.#kunlun.offerStages(pack);
    this.#follow(pack);
  }

  /** Its own stages are then on offer. Says whether it was waited for, and throws if it is faulty. */
  async loadReplay(replay: Uint8Array): Promise<boolean> {
    const order = { run: { replay }, method: "verify" as const, args: [] as [] };
    if (!(await runJob("Checking the replay", order))) return false;
    this.loadKunlun((it) => it.loadReplay(replay));
    this.#follow(undefined);
    return true;
  }

  /** Runs `action` now or with the next cartridge, and says whether it was now. */
  withCartridge(action: () => void): boolean {
    this.#waiting = this.#loaded ? undefined : action;
    if (this.#loaded) action();
    return Boolean(this.#loaded);
  }

  /** Throws if `text` is faulty. */
  loadRecording(text: string): void {
    if (this.#loaded) this.#cartridges?.loadRecording(this.#loaded.cartridge, text);
    this.dispatchEvent(new Event("load"));
  }

  /** A new build is given the same keys, so that what has changed is its doing. */
  #load(loaded: Loaded, isRebuilt: boolean): void {
    this.#cartridges ??= new loaded.interpreter.Workshop(loaded.cartridge, this.#onChange);
    const workshop = this.#cartridges;
    if (isRebuilt) {
      const { frame, driver } = workshop.state();
      workshop.loadRecording(loaded.cartridge, workshop.recording());
      workshop.handTo(driver);
      workshop.windTo(frame);
    } else {
      workshop.loadCartridge(loaded.cartridge, this.seed);
      workshop.setPlaying(true);
    }
    this.#switchTo(loaded);
    this.dispatchEvent(new Event("load"));
    if (this.#waiting) this.withCartridge(this.#waiting);
  }

  #follow(pack: Uint8Array | undefined): void {
    this.pack = pack;
    followPack(pack);
    this.dispatchEvent(new Event("offer"));
  }

  #switchTo(loaded: Loaded | undefined): void {
    cancelJob("verify");
    const isMoving = Boolean(loaded) !== Boolean(this.#loaded);
    if (isMoving) this.dispatchEvent(new Event("leave"));
    this.#loaded = loaded;
    this.#kunlun.setActive(!loaded);
    this.#cartridges?.setActive(Boolean(loaded));
    if (isMoving) this.dispatchEvent(new Event("arrive"));
  }
}
