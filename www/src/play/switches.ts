/** The page's checkboxes, which show settings that the game may change as well. */

import { type Game, Switch } from "../../pkg/kunlun.js";
import { dropFromAddress } from "../address";
import { find } from "../dom";

const SWITCHES = [
  ["#mute", Switch.Mute],
  ["#lcd-look", Switch.LcdLook],
  ["#exact-pixels", Switch.ExactPixels],
  ["#handset-speed", Switch.HandsetSpeed],
] as const;

/** Returns the function that brings them up to date. */
export function connectSwitches(game: Game): () => void {
  const boxes = SWITCHES.map(([id, which]) => ({ box: find<HTMLInputElement>(id), which }));
  for (const { box, which } of boxes) {
    box.addEventListener("input", () => game.turn(which, box.checked));
  }
  find("#handset-speed").addEventListener("input", () => dropFromAddress("handset_speed"));
  return () => {
    for (const { box, which } of boxes) box.checked = game.isOn(which);
    find("#glass").classList.toggle("lcd", game.isOn(Switch.LcdLook));
  };
}
