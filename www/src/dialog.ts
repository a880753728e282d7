/** Dialogs over the game. */

import { find } from "./dom";

/** Shows `dialog` when `button` is pressed, once `prepare` has run. */
export function openWith(
  button: HTMLElement,
  dialog: HTMLDialogElement,
  prepare?: () => void,
): void {
  button.addEventListener("click", () => {
    prepare?.();
    dialog.showModal();
  });
  // Not by a form, which a sandboxed frame may not submit.
  find(".heading button", dialog).addEventListener("click", () => dialog.close());
}

/** The one in front. The drawer, which the others open over, is last in the page. */
export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Calls `listener` as soon as any dialog has opened or closed. */
export function onDialogToggled(listener: () => void): void {
  const observer = new MutationObserver(listener);
  for (const dialog of document.querySelectorAll("dialog")) {
    observer.observe(dialog, { attributeFilter: ["open"] });
  }
}
