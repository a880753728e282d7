/** What there is to open: the examples, and the user's drafts. */

import { find, html } from "../dom";
import { StoredTexts } from "../workshop/stored-texts";
import { EXAMPLES } from "./examples";

/** An entry's key is one of these, and then its file's name. */
const [EXAMPLE, DRAFT] = ["example/", "draft/"];
const FIRST = `${EXAMPLE}spiral.toml`;

interface Entry {
  key: string;
  group: string;
  label: string;
  text: string;
}

export class Library {
  readonly #select = find<HTMLSelectElement>("#pattern");
  readonly #drafts = new StoredTexts("kunlun.draft.");
  readonly #memory = new StoredTexts("kunlun.lab.");
  readonly #onOpen: (text: string) => void;
  #key = FIRST;
  /** As this page last read or wrote it. */
  #text = "";

  constructor(onOpen: (text: string) => void) {
    this.#onOpen = onOpen;
    this.#select.addEventListener("change", () => this.open(this.#select.value));
    find("#delete-draft").addEventListener("click", () => {
      if (!confirm(`Delete the draft ${this.name} from this browser?`)) return;
      this.#drafts.delete(this.name);
      this.open(FIRST);
    });
  }

  /** The name of the open one's file. */
  get name(): string {
    return this.#key.slice(this.#key.indexOf("/") + 1);
  }

  /** By default, whatever was open last. */
  open(key: string | undefined = this.#memory.get("open")): void {
    const entries = this.#entries();
    const entry = entries.find((it) => it.key === key) ?? entries.find((it) => it.key === FIRST);
    this.#choose(entry?.key ?? FIRST);
    this.#text = entry?.text ?? "";
    this.#onOpen(this.#text);
  }

  /** Opens `text` as a draft, beside any other called `name`. */
  add(name: string, text: string): void {
    this.open(this.#draft(name, text));
  }

  /** Beside any other called `name`. An example is copied. */
  rename(name: string, text: string): void {
    if (name === this.name && this.#isOwn) return;
    const old = this.#isOwn ? this.name : undefined;
    const key = this.#draft(name, text);
    if (old && key !== DRAFT + old) this.#drafts.delete(old);
    this.open(key);
  }

  /** Keeps an edit. An example, or a draft that another tab has changed, is copied first. */
  keep(text: string): void {
    if (this.#isOwn) this.#drafts.set(this.name, text);
    else this.#choose(this.#draft(this.name, text));
    this.#text = text;
  }

  /** Whether it is a draft that no other tab has changed. */
  get #isOwn(): boolean {
    return this.#key.startsWith(DRAFT) && this.#drafts.get(this.name) === this.#text;
  }

  #draft(wanted: string, text: string): string {
    const name = this.#drafts.nameFor(wanted.slice(-60), text);
    this.#drafts.set(name, text);
    return DRAFT + name;
  }

  #entries(): Entry[] {
    const drafts = this.#drafts.names().map((name) => ({
      key: DRAFT + name,
      group: "Your drafts",
      label: `${name} (draft)`,
      text: this.#drafts.get(name) ?? "",
    }));
    return [...drafts, ...EXAMPLES.map((it) => ({ ...it, key: EXAMPLE + it.name }))];
  }

  #choose(key: string): void {
    const groups = new Map<string, HTMLElement>();
    for (const { key, group, label } of this.#entries()) {
      if (!groups.has(group)) groups.set(group, html("optgroup", { label: group }));
      groups.get(group)?.append(new Option(label, key));
    }
    this.#select.replaceChildren(...groups.values());
    this.#select.value = key;
    this.#key = key;
    this.#memory.set("open", key);
    find<HTMLButtonElement>("#delete-draft").disabled = !key.startsWith(DRAFT);
  }
}
