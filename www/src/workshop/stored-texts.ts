/** Texts in local storage, each under a key of its own so that open tabs cannot erase each other's. */

import { showNotice } from "../notices";

export class StoredTexts {
  readonly #prefix: string;
  /** What storage would not take, kept for as long as the page lives. */
  readonly #unsaved = new Map<string, string>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  names(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    const names = own.map((key) => key.slice(this.#prefix.length));
    return [...new Set([...names, ...this.#unsaved.keys()])].sort();
  }

  get(name: string): string | undefined {
    return (
      this.#unsaved.get(name) ??
      attempt(() => localStorage.getItem(this.#prefix + name)) ??
      undefined
    );
  }

  set(name: string, text: string): void {
    this.#unsaved.set(name, text);
    attempt(() => {
      localStorage.setItem(this.#prefix + name, text);
      this.#unsaved.delete(name);
    });
  }

  delete(name: string): void {
    this.#unsaved.delete(name);
    attempt(() => localStorage.removeItem(this.#prefix + name));
  }

  /** Tells `listener` the name of each that another tab changes or deletes. */
  onChangedElsewhere(listener: (name: string) => void): void {
    window.addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length));
    });
  }

  /** `name`, numbered if another text than `text` has it. */
  nameFor(name: string, text: string): string {
    for (let number = 1; ; number++) {
      const candidate = number === 1 ? name : name.replace(/(\.\w+)?$/, `-${number}$1`);
      if ((this.get(candidate) ?? text) === text) return candidate;
    }
  }
}

let hasWarned = false;

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    const warning = "This browser's storage is full or blocked. Download your work to keep it.";
    if (!hasWarned) showNotice(warning);
    hasWarned = true;
    return undefined;
  }
}
