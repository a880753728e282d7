/** The user's own handsets: edited here or brought as files, and kept in this browser. */

import { find } from "../dom";
import { reason } from "../fault";
import { download } from "../files";
import { dropAttachment } from "../workshop/link";
import { idFor, isOwn, OWN, storedHandsets } from "../workshop/stored-handsets";
import type { HandsetGrid } from "./grid";

const TYPING_PAUSE_MS = 200;

export class OwnHandsets {
  readonly #wall: HandsetGrid;
  readonly #editor = find("#editor");
  readonly #text = find<HTMLTextAreaElement>("#handset-text");
  /** The handset in the editor. A built-in one is copied at the first change. */
  #id = "";

  constructor(grid: HandsetGrid) {
    this.#wall = grid;
    let timer: number | undefined;
    this.#text.addEventListener("input", () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.#apply(), TYPING_PAUSE_MS);
    });
    grid.addEventListener("change", () => grid.main.profile.id !== this.#id && this.#load());
    find("#edit-handset").addEventListener("click", () => {
      this.#editor.hidden = false;
      this.#text.setSelectionRange(0, 0);
      this.#text.focus();
      this.#text.scrollTo(0, 0);
    });
    find("#close-editor").addEventListener("click", () => {
      this.#editor.hidden = true;
    });
    find("#save-handset").addEventListener("click", () => {
      download(`${this.#id.replace(OWN, "")}.toml`, grid.main.profile.text);
    });
    find("#delete-handset").addEventListener("click", () => {
      if (!confirm(`Delete ${grid.main.profile.name} from this browser?`)) return;
      storedHandsets.delete(this.#id);
      dropAttachment("handset");
      grid.remove(this.#id);
    });
  }

  /** Keeps a handset, beside any other called `name`. Throws if `text` is faulty. */
  add(name: string, text: string): void {
    this.#keep(idFor(name, text), text);
    this.#load();
  }

  #keep(id: string, text: string): void {
    const before = this.#id;
    this.#id = id;
    try {
      this.#wall.put(id, text);
    } catch (error) {
      this.#id = before;
      throw error;
    }
    storedHandsets.set(id, text);
  }

  #load(): void {
    const { id, text } = this.#wall.main.profile;
    this.#id = id;
    // So that a copy can be told from the original in a list.
    this.#text.value = isOwn(id) ? text : text.replace(/^name = "/m, "$&My ");
    this.#report("");
  }

  #apply(): void {
    const text = this.#text.value;
    try {
      this.#keep(isOwn(this.#id) ? this.#id : idFor(this.#id, text), text);
      this.#report("");
      dropAttachment("handset");
    } catch (error) {
      this.#report(reason(error));
    }
  }

  #report(fault: string): void {
    find("#handset-fault").textContent = fault;
    this.#text.ariaInvalid = String(fault !== "");
    find<HTMLButtonElement>("#delete-handset").disabled = !isOwn(this.#id);
  }
}
