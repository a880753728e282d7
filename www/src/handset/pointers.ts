/** Presses the drawn keys with a mouse, a pen or fingers. */

export type KeyListener = (key: string, down: boolean) => void;

export function listenForPresses(surface: SVGElement, onKey: KeyListener): void {
  const held = new Map<number, string>();

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    const key = event.target.closest<SVGElement>("[data-key]")?.dataset.key;
    if (key === undefined) return;
    // With the pointer captured, its release arrives wherever it happens.
    surface.setPointerCapture(event.pointerId);
    held.set(event.pointerId, key);
    onKey(key, true);
  });

  surface.addEventListener("lostpointercapture", ({ pointerId }) => {
    const key = held.get(pointerId);
    held.delete(pointerId);
    if (key !== undefined && ![...held.values()].includes(key)) onKey(key, false);
  });

  // A long press on a key must not open a menu.
  surface.addEventListener("contextmenu", (event) => {
    if (held.size > 0) event.preventDefault();
  });
}
