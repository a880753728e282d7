/** Passes fingers, pens and the mouse to the game, which decides what they mean. */

import type { Game } from "../../pkg/kunlun.js";
import { find } from "../dom";

export function connectPointers(game: Game): void {
  const stage = find("#stage");
  const screen = find("#screen");
  const down = new Set<number>();

  function pass({ type, pointerId, clientX, clientY }: PointerEvent, key?: string): void {
    const { left, top, width } = screen.getBoundingClientRect();
    game.point(type, pointerId, Float64Array.of(clientX, clientY, left, top, width), key);
  }

  // On the window and after the game's own listener, which must first hear that the player is back.
  window.addEventListener("pointerdown", (event) => {
    const key = keyUnder(event);
    const isOnStage = event.target instanceof Node && stage.contains(event.target);
    // A click beside the screen is only someone giving the window their attention.
    const isAside = event.pointerType === "mouse" && event.target !== screen && !key;
    if (event.button !== 0 || !isOnStage || isAside) return;
    down.add(event.pointerId);
    pass(event, key);
  });
  window.addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId)) pass(event, keyUnder(event));
  });
  for (const ending of ["pointerup", "pointercancel"] as const) {
    window.addEventListener(ending, (event) => down.delete(event.pointerId) && pass(event));
  }

  // Safari zooms on a double tap, and magnifies on a long press, whatever `touch-action` says.
  stage.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  stage.addEventListener("contextmenu", (event) => down.size > 0 && event.preventDefault());
}

function keyUnder({ clientX, clientY }: PointerEvent): string | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest<SVGElement>("#drawing [data-key]")?.dataset.key;
}
