/** The panel that shows the keys, and the dialog that changes them. */

import type { Game } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find, html, setText } from "../dom";
import { say } from "../text/say";
import { isOnGamepad, learnKeyboard, nameOf, nameOnHandset } from "./control-names";

/** The handset's keys that have a use of their own, and what that is. */
const ACTIONS = [
  ["up", "up"],
  ["down", "down"],
  ["left", "left"],
  ["right", "right"],
  ["0", "focus"],
  ["5", "bell"],
  ["fire", "confirm"],
  ["right_soft", "pause"],
  ["left_soft", "leftSoft"],
  ["#", "mute"],
] as const;

/** A cartridge has its own uses for them. */
const CARTRIDGE_KEYS = [
  ...ACTIONS.slice(0, 4),
  ["fire", "fire"],
  ["left_soft", "leftSoft"],
  ["right_soft", "rightSoft"],
  ...[..."50*#"].map((key) => [key, "theKey"] as const),
] as const;

const DIRECTIONS = ["up", "left", "down", "right"];

/** These keep the page and the browser workable. */
const RESERVED = /^(Tab|Meta|Control|Alt|F\d)/;

export class Controls {
  readonly #game: Game;
  readonly #dialog = find<HTMLDialogElement>("#controls");
  readonly #deadZone = find<HTMLInputElement>("#dead-zone");
  /** The handset's key that the next press will be given to. */
  #awaited: string | undefined;
  /** Whether a pad was used more lately than the keyboard. */
  #isByPad = false;

  constructor(game: Game) {
    this.#game = game;
    openWith(find("#show-controls"), this.#dialog, () => this.#await(undefined));
    this.#dialog.addEventListener("keydown", (event) => {
      if (!this.#awaited || event.repeat || RESERVED.test(event.code)) return;
      event.preventDefault();
      this.#take(event.code === "Escape" ? undefined : event.code);
    });
    window.addEventListener("keydown", () => this.#noteDevice(false));
    this.#deadZone.addEventListener("input", () => {
      game.deadZone = this.#deadZone.valueAsNumber;
      this.#showDeadZone();
    });
    find("#reset-controls").addEventListener("click", () => {
      game.resetControls();
      this.#await(undefined);
    });
    // Another tab may have changed them.
    window.addEventListener("focus", () => this.showPanel());
    learnKeyboard().then(() => this.showPanel());
  }

  /** Says whether the dialog was waiting for it. */
  takeFromPad(control: string): boolean {
    this.#noteDevice(true);
    const isAwaited = this.#dialog.open && this.#awaited !== undefined;
    if (isAwaited) this.#take(control);
    return isAwaited;
  }

  /** Each row of the panel lists the handset's keys that it stands for. */
  showPanel(): void {
    for (const row of document.querySelectorAll<HTMLElement>("[data-keys]")) {
      const keys = (row.dataset.keys ?? "").split(" ");
      const lists = keys.map((key) => this.#chiefKeys(key).map(nameOf));
      const first = lists.map((list) => list[0] ?? say("none")).join(" ");
      const second = lists.flatMap((list) => list[1] ?? []).join(" ");
      row.replaceChildren(...[first, second].filter(Boolean).map((cap) => html("kbd", {}, cap)));
    }
    this.#nameOnHandset();
  }

  #noteDevice(isByPad: boolean): void {
    if (isByPad === this.#isByPad) return;
    this.#isByPad = isByPad;
    this.#nameOnHandset();
  }

  /** For How to play, which names the controls of the device in hand. */
  #nameOnHandset(): void {
    const name = (key: string): string => {
      const [control] = this.#isByPad ? this.#padControls(key) : this.#chiefKeys(key);
      return control ? nameOnHandset(control) : "";
    };
    const steer = DIRECTIONS.map(name).filter(Boolean).join(" ");
    const plainly = steer
      .replace("↑ ← ↓ →", say("arrows"))
      .replace("Pad ↑ Pad ← Pad ↓ Pad →", say("dPad"));
    this.#game.nameControls(plainly, name("0"), name("5"), name("#"));
  }

  #padControls(key: string): string[] {
    return this.#controlsOf(key).filter(isOnGamepad);
  }

  #controlsOf(key: string): string[] {
    return this.#game.controls(key).split(" ").filter(Boolean);
  }

  /** The latest binding comes first, and then those that every keyboard has. */
  #chiefKeys(key: string): string[] {
    const keys = this.#controlsOf(key).filter((control) => !isOnGamepad(control));
    const chief = keys.filter((it) => !/^(ShiftRight|Numpad(Enter|Divide))/.test(it));
    return chief.length > 0 ? chief : keys;
  }

  /** With no control, only stops waiting. */
  #take(control: string | undefined): void {
    const key = this.#awaited;
    if (control) this.#game.bind(control, key);
    this.#await(undefined, key);
  }

  /** A sentence for each action that has been left without a key, or without a pad's control. */
  #describeUnbound(): string {
    const faults = actions().flatMap(([key, label]) => {
      const lacksKey = this.#chiefKeys(key).length === 0;
      // These start with none.
      const lacksButton = this.#padControls(key).length === 0 && !"*#".includes(key);
      return [
        ...(lacksKey ? [say("hasNoKey", label)] : []),
        ...(lacksButton ? [say("hasNoButton", label)] : []),
      ];
    });
    return faults.join(" ");
  }

  /** Redraws the dialog, leaving the keyboard's focus in the row of `focused`. */
  #await(key: string | undefined, focused = key): void {
    this.#awaited = key;
    find("#bindings").replaceChildren(
      ...actions().flatMap(([key, label]) => this.#row(key, label)),
    );
    if (focused) find(`[data-add="${focused}"]`).focus();
    setText(find("#unbound"), this.#describeUnbound());
    this.#showDeadZone();
    this.showPanel();
  }

  #showDeadZone(): void {
    this.#deadZone.valueAsNumber = this.#game.deadZone;
    find("#dead-zone-value").textContent = `${this.#game.deadZone}%`;
  }

  #row(key: string, label: string): HTMLElement[] {
    const chips = this.#controlsOf(key).map((control) => {
      const onclick = (): void => {
        this.#game.bind(control, undefined);
        this.#await(undefined, key);
      };
      const className = isOnGamepad(control) ? "chip pad" : "chip";
      const ariaLabel = say("remove", nameOf(control), label);
      return html("button", { className, ariaLabel, onclick }, nameOf(control));
    });
    const isAwaited = key === this.#awaited;
    const add = html(
      "button",
      {
        className: "add",
        ariaLabel: say("addFor", label),
        ariaPressed: String(isAwaited),
        onclick: () => this.#await(isAwaited ? undefined : key, key),
      },
      say(isAwaited ? "pressItNow" : "add"),
    );
    add.dataset.add = key;
    return [html("dt", {}, label), html("dd", {}, ...chips), html("dd", {}, add)];
  }
}

function actions(): readonly (readonly [key: string, label: string])[] {
  const keys = document.body.dataset.game === "cartridge" ? CARTRIDGE_KEYS : ACTIONS;
  return keys.map(([key, phrase]) => [key, say(phrase, key)]);
}
