/** On a phone, or in full screen, the handset takes the window and the panels go into a drawer. */

import { find } from "../dom";

const POCKET = matchMedia("(pointer: coarse), (max-width: 899px), (max-height: 499px)");

/** Calls `onChange` whenever the page has been rearranged. */
export function connectLayout(onChange: () => void): void {
  const drawer = find<HTMLDialogElement>("#drawer");
  const [before, after] = [find(".before"), find(".after")];
  const picker = find("#profile");

  function arrange(): void {
    const isPocket = POCKET.matches || Boolean(document.fullscreenElement);
    document.body.dataset.layout = isPocket ? "pocket" : "desk";
    drawer.close();
    if (isPocket) {
      drawer.append(after, before);
      find("#bar").prepend(picker);
    } else {
      find("#stage").before(before);
      find("#stage").after(after);
      find(".picker h2").after(picker);
    }
    find("#full-screen").ariaPressed = String(Boolean(document.fullscreenElement));
    onChange();
  }

  const button = find("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  POCKET.addEventListener("change", arrange);
  document.addEventListener("fullscreenchange", arrange);
  arrange();
}
