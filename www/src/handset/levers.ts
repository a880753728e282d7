/** The fields that change how a game is ported to a handset. */

import type { Levers } from "../../pkg/kunlun.js";
import { find } from "../dom";

function fields(): [HTMLSelectElement, HTMLSelectElement, HTMLInputElement] {
  return [find("#detail"), find("#paint-every"), find("#turned")];
}

export function readLevers(): Levers {
  const [detail, paintEvery, turned] = fields();
  return { detail: detail.value, paint_every: Number(paintEvery.value), is_turned: turned.checked };
}

/** A value that a field does not offer is left to the profile. */
export function showLevers(levers: Levers): void {
  const [detail, paintEvery, turned] = fields();
  detail.value = levers.detail;
  paintEvery.value = String(levers.paint_every);
  turned.checked = levers.is_turned;
  for (const select of [detail, paintEvery])
    select.selectedIndex = Math.max(select.selectedIndex, 0);
}

export function onLeversChanged(listener: () => void): void {
  for (const field of fields()) field.addEventListener("change", listener);
}
