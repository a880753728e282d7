/** Fingers, pens and the mouse: on the drawn keys they press, and anywhere else they steer. */

import type { Session } from "../../pkg/kunlun.js";
import { find } from "../dom";

/** In CSS pixels: a tap moves no further than the first, and a swipe passes a row in the second. */
const TAP_SLOP = 10;
const ROW = 32;
const BELL = "5";
/** These would spend coins, pause or mute in the middle of a dodge. */
const NEVER_SLID_ONTO = ["fire", BELL, "left_soft", "right_soft", "#"];

interface Drag {
  pointerId: number;
  last: PointerEvent;
  travelled: number;
  /** Down the screen since the last row was passed. */
  swiped: number;
}

export function connectPointers(session: Session): void {
  const stage = find("#stage");
  const screen = find<HTMLCanvasElement>("#screen");
  /** Those that came down on a key, and can slide to others. */
  const thumbs = new Set<number>();
  let drag: Drag | undefined;

  function onScreen({ clientX, clientY }: PointerEvent): [number, number] {
    const { left, top, width } = screen.getBoundingClientRect();
    const scale = screen.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  function follow(drag: Drag, event: PointerEvent): void {
    const [[x, y], [lastX, lastY]] = [onScreen(event), onScreen(drag.last)];
    session.drag(x - lastX, y - lastY);
    const down = event.clientY - drag.last.clientY;
    drag.travelled += Math.hypot(event.clientX - drag.last.clientX, down);
    drag.swiped += down;
    drag.last = event;
    if (Math.abs(drag.swiped) >= ROW) {
      session.swipe(Math.sign(drag.swiped));
      drag.swiped = 0;
    }
  }

  stage.addEventListener("pointerdown", (event) => {
    const { pointerId } = event;
    const key = keyUnder(event);
    // A click beside the screen is only someone giving the window their attention.
    const isAside = event.pointerType === "mouse" && event.target !== screen;
    if (event.button !== 0 || (key === undefined && isAside)) return;

    if (key !== undefined) {
      thumbs.add(pointerId);
      session.hold(pointerId, key);
    } else if (drag) {
      drag.travelled = Number.POSITIVE_INFINITY;
      if (session.stats().screen === "fight") session.hold(pointerId, BELL);
    } else {
      drag = { pointerId, last: event, travelled: 0, swiped: 0 };
      session.touch(true);
    }
  });

  window.addEventListener("pointermove", (event) => {
    if (event.pointerId === drag?.pointerId) follow(drag, event);
    if (!thumbs.has(event.pointerId)) return;
    // Off the keys, or across the middle on its way from left to right, a thumb keeps its last.
    const key = keyUnder(event);
    if (key !== undefined && !NEVER_SLID_ONTO.includes(key)) session.hold(event.pointerId, key);
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    window.addEventListener(ending, (event) => {
      thumbs.delete(event.pointerId);
      session.hold(event.pointerId, undefined);
      if (event.pointerId !== drag?.pointerId) return;
      if (ending === "pointerup" && drag.travelled < TAP_SLOP) session.tap(...onScreen(event));
      session.touch(false);
      drag = undefined;
    });
  }

  window.addEventListener("blur", () => {
    thumbs.clear();
    drag = undefined;
  });
  // Safari zooms on a double tap, and magnifies on a long press, whatever `touch-action` says.
  stage.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  stage.addEventListener("contextmenu", (event) => {
    if (drag || thumbs.size > 0) event.preventDefault();
  });
}

function keyUnder({ clientX, clientY }: PointerEvent): string | undefined {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest<SVGElement>("#drawing [data-key]")?.dataset.key;
}
