/** Who has the keys and the pad: the game, or the page's own controls and dialogs. */

import type { Game } from "../../pkg/kunlun.js";
import { onDialogToggled, openDialog } from "../dialog";
import { find } from "../dom";

/** Back, or Select: unless it has been bound, it moves between the game and the page. */
const PAGE_BUTTON = "Button8";
/** Links are left out, since a pad could not come back from one. */
const CONTROLS = "button, input, select";

export class Focus {
  readonly #game: Game;
  /** A pad is moving among the page's controls, with no dialog open. */
  #isBrowsing = false;

  constructor(game: Game) {
    this.#game = game;
    onDialogToggled(() => this.#browse(false));
    for (const otherHand of ["keydown", "pointerdown"]) {
      window.addEventListener(otherHand, () => this.#putPadDown(), { capture: true });
    }
  }

  /** Does what a pad's `control` means to the page, if anything. */
  followPad(control: string): void {
    const dialog = openDialog();
    const key = this.#game.keyOf(control) ?? this.#game.defaultKeyOf(control);
    const isPageButton = control === PAGE_BUTTON && !key;
    document.body.classList.add("by-pad");
    if (!dialog && !this.#isBrowsing) {
      if (isPageButton) this.#browse(true);
    } else if (isPageButton || key === "right_soft") {
      dialog ? dialog.close() : this.#browse(false);
    } else if (key) {
      work(controlsIn(dialog ?? find("main")), key);
    }
  }

  #putPadDown(): void {
    document.body.classList.remove("by-pad");
    if (this.#isBrowsing) this.#browse(false);
  }

  #browse(isBrowsing: boolean): void {
    this.#isBrowsing = isBrowsing;
    const isCovered = isBrowsing || openDialog() !== null;
    this.#game.setCovered(isCovered);
    if (isBrowsing) {
      // Not on the list of games, where one push of the stick would leave this one.
      const controls = controlsIn(find("main"));
      (controls.find(({ id }) => id === "profile") ?? controls[0])?.focus();
    } else if (!isCovered && document.activeElement instanceof HTMLElement) {
      // The button that opened a dialog would take the game's Enter and Space.
      document.activeElement.blur();
    }
  }
}

function controlsIn(part: Element): HTMLElement[] {
  const controls = [...part.querySelectorAll<HTMLElement>(CONTROLS)];
  return controls.filter((control) => control.getClientRects().length > 0);
}

/** Up and down go from row to row. Left and right change a value, or else go along the row. */
function work(controls: HTMLElement[], key: string): void {
  const focused = controls.find((control) => control === document.activeElement);
  const step = key === "up" || key === "left" ? -1 : 1;
  if (!focused) {
    controls[0]?.focus();
  } else if (key === "up" || key === "down") {
    const isRowEnd = (it: HTMLElement): boolean => hasValue(focused) || !isBeside(it, focused);
    following(controls, focused, step).find(isRowEnd)?.focus();
  } else if (hasValue(focused)) {
    if (["left", "right", "fire"].includes(key)) adjust(focused, step);
  } else if (key === "left" || key === "right") {
    following(controls, focused, step)[0]?.focus();
  } else if (key === "fire") {
    focused.click();
  }
}

/** All the others, going round from `control`. */
function following(controls: HTMLElement[], control: HTMLElement, step: number): HTMLElement[] {
  const place = controls.indexOf(control);
  const others = [...controls.slice(place + 1), ...controls.slice(0, place)];
  return step < 0 ? others.reverse() : others;
}

function isBeside(control: Element, other: Element): boolean {
  return Math.abs(control.getBoundingClientRect().top - other.getBoundingClientRect().top) < 8;
}

function hasValue(control: Element): control is HTMLSelectElement | HTMLInputElement {
  return control.matches("select, [type=range]");
}

function adjust(control: HTMLSelectElement | HTMLInputElement, step: number): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else {
    control.stepUp(step);
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  control.focus();
}
