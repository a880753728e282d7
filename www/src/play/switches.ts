/** The page's checkboxes, which show settings that the game may change as well. */

import { type Session, Switch } from "../../pkg/kunlun.js";
import { dropFromAddress } from "../address";
import { find } from "../dom";

const SWITCHES = [
  ["#mute", Switch.Mute],
  ["#lcd-look", Switch.LcdLook],
  ["#exact-pixels", Switch.ExactPixels],
  ["#handset-speed", Switch.HandsetSpeed],
] as const;

/** Returns the function that brings them up to date. */
export function connectSwitches(session: Session): () => void {
  const boxes = SWITCHES.map(([id, which]) => ({ box: find<HTMLInputElement>(id), which }));
  for (const { box, which } of boxes) {
    box.addEventListener("input", () => session.turn(which, box.checked));
  }
  find("#handset-speed").addEventListener("input", () => dropFromAddress("handset_speed"));
  return () => {
    for (const { box, which } of boxes) box.checked = session.isOn(which);
    find("#glass").classList.toggle("lcd", session.isOn(Switch.LcdLook));
  };
}
