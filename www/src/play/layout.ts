/** On a phone, or in full screen, the handset takes the window and the panels go into a drawer. */

import { find, onPixelRatioChange } from "../dom";
import type { Handset } from "../handset/handset";

const COMPACT = matchMedia("(pointer: coarse), (max-width: 899px), (max-height: 499px)");
const UPRIGHT = matchMedia("(orientation: portrait)");

/**
 * Returns the function that arranges the page around the handset. `onDisruption` is for a change that
 * nobody could play through, such as turning the phone.
 */
export function connectLayout(handset: Handset, onDisruption: () => void): () => void {
  const { dataset } = document.body;

  /** Says whether the panels moved. */
  function arrange(): boolean {
    const before = dataset.layout;
    // The room between the panels can only be measured in the wide layout.
    dataset.layout = "wide";
    const isCompact =
      COMPACT.matches || Boolean(document.fullscreenElement) || !handset.fitsWideLayout();
    dataset.layout = isCompact ? "compact" : "wide";
    if (dataset.layout !== before) movePanels(isCompact);
    handset.fit();
    return dataset.layout !== before;
  }

  const rearrange = (): unknown => arrange() && onDisruption();
  window.addEventListener("resize", rearrange);
  COMPACT.addEventListener("change", rearrange);
  UPRIGHT.addEventListener("change", onDisruption);
  onPixelRatioChange(rearrange);
  // In the compact layout, notices take their room from the handset instead of lying over it.
  new ResizeObserver(() => handset.fit()).observe(find("#notices"));

  const button = find("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(Boolean(document.fullscreenElement));
    find<HTMLDialogElement>("#drawer").close();
    arrange();
    // The browser keeps to itself the Escape that leaves full screen.
    onDisruption();
  });
  return arrange;
}

function movePanels(isCompact: boolean): void {
  const drawer = find<HTMLDialogElement>("#drawer");
  const before = find(".before");
  const after = find(".after");
  drawer.close();
  if (isCompact) {
    drawer.append(after, before);
    find("#bar").prepend(find("#profile"));
    find("main").append(find("#notices"));
  } else {
    find("#stage").before(before);
    find("#stage").after(after);
    find(".picker h2").after(find("#profile"));
    before.append(find("#notices"));
  }
}
