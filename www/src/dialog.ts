/** Dialogs over the game. */

/** Shows `dialog` when `button` is pressed, once `prepare` has run. */
export function openWith(
  button: HTMLElement,
  dialog: HTMLDialogElement,
  prepare?: () => void,
): void {
  let isByPointer = false;
  button.addEventListener("click", ({ detail }) => {
    isByPointer = detail > 0;
    prepare?.();
    dialog.showModal();
  });
  // Focus comes back to the button, which would take the game's Enter and Space.
  dialog.addEventListener("close", () => isByPointer && button.blur());
}

/** Tells `listener` whether any dialog is open, as that changes. */
export function onCovered(listener: (isCovered: boolean) => void): void {
  const observer = new MutationObserver(() => {
    listener(document.querySelector("dialog[open]") !== null);
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    observer.observe(dialog, { attributeFilter: ["open"] });
  }
}
