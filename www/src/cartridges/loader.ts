/** Opens cartridges for a page, and keeps the page's address and links on the one that is open. */

import type * as Interpreter from "../../pkg/interpreter.js";
import { dropFromAddress, keepInAddress } from "../address";
import { showPanic } from "../crash";
import { refusal } from "../fault";
import type { BroughtFile } from "../files";
import { clearNotice, showNotice } from "../notices";
import { currentBuild, FROM_FILE, findFile, fullId, keepFile } from "./files";

const EXAMPLES = [
  { id: "cartridges/snake.wasm", title: "Snake" },
  { id: "cartridges/rings.wasm", title: "Rings" },
];
/** The id of the one that the address named as the page opened. */
export const addressedCartridge = new URLSearchParams(location.search).get("cartridge")?.trim();
const WATCH_MS = 500;
const TOPIC = "cartridge";

export interface Loaded {
  /** What `?cartridge=` calls it. */
  id: string;
  /** What its records are kept under. */
  fullId: string;
  title: string;
  bytes: Uint8Array;
  cartridge: Interpreter.Cartridge;
  interpreter: typeof Interpreter;
}

/** A cartridge that cannot be opened gets a notice, and changes nothing. */
export class CartridgeLoader {
  /** The examples, and any other that this visit has opened and can open again. */
  known = EXAMPLES;
  readonly #onLoad: (loaded: Loaded, isRebuilt: boolean) => void;
  #loaded: Loaded | undefined;
  /** Counts what has been asked for, so that a slow answer never replaces a later one. */
  #requests = 0;

  constructor(onLoad: (loaded: Loaded, isRebuilt: boolean) => void) {
    this.#onLoad = onLoad;
  }

  open(id: string, isRebuilt = false): Promise<void> {
    return this.#load(id, isRebuilt, async (request) => {
      const { bytes, build } = await findFile(id);
      if (build) this.#watch(id, build, request);
      return bytes();
    });
  }

  openFile({ name, bytes }: BroughtFile): Promise<void> {
    return this.#load(FROM_FILE + name, false, async () => bytes);
  }

  /** The page has gone back to Kunlun. */
  close(): void {
    this.#requests += 1;
    if (this.#loaded) this.#take(undefined);
  }

  async #load(
    id: string,
    isRebuilt: boolean,
    read: (request: number) => Promise<Uint8Array>,
  ): Promise<void> {
    const request = ++this.#requests;
    const name = id.replace(FROM_FILE, "").slice(-80);
    try {
      const bytes = await read(request);
      const interpreter = await loadInterpreter();
      if (request !== this.#requests) return;
      const cartridge = new interpreter.Cartridge(bytes, showPanic);
      const stem = name.replace(/^.*\/|\.wasm$/gi, "");
      const title = EXAMPLES.find((it) => it.id === id)?.title ?? stem;
      const loaded = { id, fullId: fullId(id), title, bytes, cartridge, interpreter };
      if (id.startsWith(FROM_FILE)) {
        keepFile(id, bytes);
        this.known = this.known.filter((it) => !it.id.startsWith(FROM_FILE));
      }
      if (!this.known.some((it) => it.id === id)) this.known = [...this.known, { id, title }];
      this.#take(loaded);
      this.#onLoad(loaded, isRebuilt);
    } catch (error) {
      if (request === this.#requests) showNotice(refusal({ name }, error), TOPIC);
    }
  }

  #take(loaded: Loaded | undefined): void {
    this.#loaded?.cartridge.free();
    this.#loaded = loaded;
    clearNotice(TOPIC);
    document.body.dataset.game = loaded ? "cartridge" : "kunlun";
    if (loaded) keepInAddress({ cartridge: loaded.id });
    else dropFromAddress("cartridge");
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a.takes-game")) {
      link.search = loaded ? String(new URLSearchParams({ cartridge: loaded.id })) : "";
    }
  }

  #watch(id: string, build: string, request: number): void {
    setTimeout(async () => {
      const latest = await currentBuild(id).catch(() => build);
      if (request !== this.#requests) return;
      if (latest === build) this.#watch(id, build, request);
      else this.open(id, this.#loaded?.id === id);
    }, WATCH_MS);
  }
}

let loading: Promise<typeof Interpreter> | undefined;

function loadInterpreter(): Promise<typeof Interpreter> {
  loading ??= import("../../pkg/interpreter.js")
    .then(async (interpreter) => {
      await interpreter.default();
      return interpreter;
    })
    .catch(() => {
      loading = undefined;
      throw new Error("the interpreter could not be fetched. Check your connection, and reload");
    });
  return loading;
}
