/** Single keys that work a page, wherever they are not typing or steering. */

export function onShortcuts(actions: Record<string, (event: KeyboardEvent) => void>): void {
  window.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey } = event;
    const fields = "input:not([type=checkbox], [type=range]), textarea, [contenteditable]";
    const isTyping = target instanceof Element && target.matches(fields);
    const action = actions[event.code];
    // The game's own listener is earlier, and has claimed any key that is bound.
    if (!action || isTyping || event.defaultPrevented || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    action(event);
  });
}
