/** The panel that shows the keys, and the dialog that changes them. */

import type { Session } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find, html } from "../dom";
import { isOnGamepad, learnKeyboard, nameOf } from "./control-names";

/** The handset's keys that have a use of their own, and what that is. */
const ACTIONS = [
  ["up", "Up"],
  ["down", "Down"],
  ["left", "Left"],
  ["right", "Right"],
  ["0", "Focus"],
  ["5", "Golden Bell"],
  ["fire", "Confirm"],
  ["right_soft", "Pause or back"],
  ["left_soft", "Left soft key"],
  ["#", "Mute"],
] as const;

/** These keep the page and the browser workable. */
const RESERVED = /^(Tab|Meta|Control|Alt|F\d)/;

export class Controls {
  readonly #session: Session;
  readonly #dialog = find<HTMLDialogElement>("#controls");
  readonly #deadZone = find<HTMLInputElement>("#dead-zone");
  /** The handset's key that the next press will be given to. */
  #awaited: string | undefined;

  constructor(session: Session) {
    this.#session = session;
    openWith(find("#show-controls"), this.#dialog, () => this.#await(undefined));
    this.#dialog.addEventListener("keydown", (event) => {
      if (!this.#awaited || event.repeat || RESERVED.test(event.code)) return;
      event.preventDefault();
      this.#take(event.code);
    });
    this.#deadZone.addEventListener("input", () => {
      session.deadZone = this.#deadZone.valueAsNumber;
      this.#showDeadZone();
    });
    find("#reset-controls").addEventListener("click", () => {
      session.resetControls();
      this.#await(undefined);
    });
    // Another tab may have changed them.
    window.addEventListener("focus", () => this.showPanel());
    learnKeyboard().then(() => this.showPanel());
  }

  /** Follows each frame. */
  listenToGamepad(): void {
    const control = this.#session.padPress();
    if (control && this.#dialog.open) this.#take(control);
  }

  /** Each row of the panel lists the handset's keys that it stands for. */
  showPanel(): void {
    for (const row of document.querySelectorAll<HTMLElement>("[data-keys]")) {
      const lists = (row.dataset.keys ?? "").split(" ").map((key) => this.#chiefKeys(key));
      const caps = [0, 1].map((place) => lists.flatMap((list) => list[place] ?? []).join(" "));
      row.replaceChildren(...caps.filter(Boolean).map((cap) => html("kbd", {}, cap)));
    }
  }

  #controlsOf(key: string): string[] {
    return this.#session.controls(key).split(" ").filter(Boolean);
  }

  /** The latest binding comes first, and then those that every keyboard has. */
  #chiefKeys(key: string): string[] {
    const isChief = (control: string): boolean =>
      !isOnGamepad(control) && !/^(ShiftRight|Numpad(Enter|Divide))/.test(control);
    return this.#controlsOf(key).filter(isChief).map(nameOf);
  }

  #take(control: string): void {
    const key = this.#awaited;
    if (!key) return;
    this.#session.bind(control, key);
    this.#await(undefined, key);
  }

  /** Redraws the dialog, leaving the keyboard's focus in the row of `focused`. */
  #await(key: string | undefined, focused = key): void {
    this.#awaited = key;
    find("#bindings").replaceChildren(...ACTIONS.flatMap(([key, label]) => this.#row(key, label)));
    if (focused) find(`[data-add="${focused}"]`).focus();
    this.#showDeadZone();
    this.showPanel();
  }

  #showDeadZone(): void {
    this.#deadZone.valueAsNumber = this.#session.deadZone;
    find("#dead-zone-value").textContent = `${this.#session.deadZone}%`;
  }

  #row(key: string, label: string): HTMLElement[] {
    const chips = this.#controlsOf(key).map((control) => {
      const onclick = (): void => {
        this.#session.bind(control, undefined);
        this.#await(undefined, key);
      };
      const className = isOnGamepad(control) ? "chip pad" : "chip";
      const ariaLabel = `Remove ${nameOf(control)} from ${label}`;
      return html("button", { className, ariaLabel, onclick }, nameOf(control));
    });
    const isAwaited = key === this.#awaited;
    const add = html(
      "button",
      {
        className: "add",
        ariaLabel: `Add a key or button for ${label}`,
        ariaPressed: String(isAwaited),
        onclick: () => this.#await(isAwaited ? undefined : key, key),
      },
      isAwaited ? "Press it now" : "Add",
    );
    add.dataset.add = key;
    return [html("dt", {}, label), html("dd", {}, ...chips), html("dd", {}, add)];
  }
}
