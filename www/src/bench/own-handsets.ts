/** The user's own handsets: edited here or brought as files, and kept in this browser. */

import type { Profile } from "../../pkg/workshop.js";
import { OWN } from "../catalogue/catalogue";
import { find } from "../dom";
import { reason } from "../fault";
import { download } from "../files";
import { showNotice } from "../notices";
import { dropAttachment } from "../workshop/link";
import { idFor, isOwn, storedHandsets } from "../workshop/stored-handsets";
import type { HandsetGrid } from "./grid";

const TYPING_PAUSE_MS = 200;

export class OwnHandsets {
  readonly #grid: HandsetGrid;
  readonly #editor = find("#editor");
  readonly #text = find<HTMLTextAreaElement>("#handset-text");
  /** Edits that have a fault, by their handset, so that they outlast a look at another. */
  readonly #faulty = new Map<string, string>();
  /** The handset in the editor. A built-in one is copied at the first change. */
  #id = "";
  /** Its stored text, as of the editor's. */
  #stored: string | undefined;
  /** While there is typing to apply. */
  #timer: number | undefined;

  constructor(grid: HandsetGrid) {
    this.#grid = grid;
    this.#text.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#applyTyping(), TYPING_PAUSE_MS);
    });
    this.#text.addEventListener("blur", () => this.#applyTyping());
    window.addEventListener("pagehide", () => this.#applyTyping());
    grid.addEventListener("change", () => {
      if (grid.main.profile.id === this.#id) return;
      this.#applyTyping();
      this.#load();
    });
    storedHandsets.onChangedElsewhere((id) => this.#follow(id));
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
      this.#faulty.delete(this.#id);
      dropAttachment("handset");
      grid.remove(this.#id);
    });
  }

  /** Keeps a handset, beside any other called `name`. Throws if `text` is faulty. */
  add(name: string, text: string): void {
    const id = idFor(name, text);
    this.#grid.put(id, text);
    storedHandsets.set(id, text);
    this.#grid.makeMain(id);
  }

  /** Takes up another tab's change, though never in place of typing here. */
  #follow(id: string): void {
    const isEdited = id === this.#id && (this.#timer !== undefined || this.#faulty.has(id));
    if (isEdited) return;
    const text = storedHandsets.get(id);
    if (text === undefined) this.#grid.remove(id);
    else this.#grid.put(id, text);
    if (id === this.#id) this.#load();
  }

  #load(): void {
    const { profile } = this.#grid.main;
    const faulty = this.#faulty.get(profile.id);
    this.#id = profile.id;
    this.#stored = isOwn(profile.id) ? profile.text : undefined;
    this.#text.value = faulty ?? this.#stored ?? copyOf(profile);
    if (faulty) this.#apply();
    else this.#report("");
  }

  #applyTyping(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#apply();
  }

  #apply(): void {
    const [from, text] = [this.#id, this.#text.value];
    const hasClash = isOwn(from) && storedHandsets.get(from) !== this.#stored;
    const id = isOwn(from) && !hasClash ? from : idFor(from, text);
    const isMain = this.#grid.main.profile.id === from;
    try {
      this.#grid.put(id, text);
    } catch (error) {
      this.#faulty.set(from, text);
      this.#report(reason(error));
      return;
    }
    storedHandsets.set(id, text);
    this.#faulty.delete(from);
    dropAttachment("handset");
    if (!isMain) return;
    this.#id = id;
    this.#stored = text;
    this.#report("");
    this.#grid.makeMain(id);
    if (!hasClash || id === from) return;
    this.#follow(from);
    showNotice("Another tab has changed this handset too, so yours is kept beside it.");
  }

  #report(fault: string): void {
    find("#handset-fault").textContent = fault;
    this.#text.ariaInvalid = String(fault !== "");
    find<HTMLButtonElement>("#delete-handset").disabled = !isOwn(this.#id);
  }
}

/** It can be told from the original in a list, and its speeds are no longer anyone's measurements. */
function copyOf({ name, text }: Profile): string {
  return text
    .replace(/^name = "/m, "$&My ")
    .replace(/^basis = .*/m, 'basis = "assumed"')
    .replace(/^note = .*/m, `note = "Copied from the ${name}."`);
}
