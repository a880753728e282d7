/** Dialogs over the game. */

/** Shows `dialog` when `button` is pressed, once `prepare` has run. */
export function openWith(button: HTMLElement, dialog: HTMLDialogElement, prepare: () => void): void {
  button.addEventListener("click", () => {
    prepare();
    dialog.showModal();
  });
  // Focus comes back to the button, which would take the game's Enter and Space.
  dialog.addEventListener("close", () => button.blur());
}
