/** The drawn handset around the screen. Its whole look comes from the profile's body table. */

import type { Profile } from "../../pkg/kunlun.js";
import { find } from "../dom";
import { drawCasing } from "./casing";
import { layOut } from "./forms";
import { drawKeys } from "./keycaps";
import { type KeyListener, listenForPresses } from "./pointers";
import { chooseScale } from "./scale";
import { heightOf, widthOf } from "./shapes";
import { drawStick } from "./stick";

const COLORS = ["shell", "face", "trim", "keys", "legend", "backlight"] as const;

export class Handset {
  readonly #stage = find("#stage");
  readonly #frame = find("#handset");
  readonly #drawing = find<SVGSVGElement>("#drawing");
  readonly #body = find<SVGGElement>("#body");
  readonly #screen = find("#screen");
  #profile: Profile | undefined;

  constructor(onKey: KeyListener) {
    listenForPresses(this.#drawing, onKey);
    window.addEventListener("resize", () => this.#fit());
    onPixelRatioChange(() => this.#fit());
  }

  showProfile(profile: Profile): void {
    const { body } = profile;
    const layout = layOut(profile);
    const { bounds } = layout;
    const viewBox = `${bounds.left} ${bounds.top} ${widthOf(bounds)} ${heightOf(bounds)}`;

    this.#body.replaceChildren(
      ...drawCasing(layout),
      ...drawKeys(layout, body),
      drawStick(layout.navigation, body),
    );
    for (const picture of [this.#drawing, find<SVGSVGElement>("#miniature")]) {
      picture.setAttribute("viewBox", viewBox);
      for (const color of COLORS) picture.style.setProperty(`--${color}`, body[color]);
    }
    this.#profile = profile;
    this.#fit();
  }

  /** Lights the keys named, and no others. */
  light(down: string[]): void {
    for (const key of this.#body.querySelectorAll<SVGElement>("[data-key]")) {
      key.classList.toggle("lit", down.includes(key.dataset.key ?? ""));
    }
  }

  #fit(): void {
    const profile = this.#profile;
    if (!profile) return;

    const layout = layOut(profile);
    const { bounds, screen } = layout;
    const pixelRatio = window.devicePixelRatio;
    const scale = chooseScale(profile, layout, {
      width: this.#stage.clientWidth,
      height: window.innerHeight - this.#stage.offsetTop,
      pixelRatio,
    });

    const devicePixelsPerUnit = (profile.width * scale) / widthOf(screen);
    const length = (units: number) => `${Math.round(units * devicePixelsPerUnit) / pixelRatio}px`;
    Object.assign(this.#frame.style, {
      width: length(widthOf(bounds)),
      height: length(heightOf(bounds)),
    });
    Object.assign(this.#screen.style, {
      left: length(-bounds.left),
      top: length(-bounds.top),
      width: length(widthOf(screen)),
      height: length(heightOf(screen)),
    });
  }
}

/** Moving the window to another monitor can change the ratio without a resize. */
function onPixelRatioChange(listener: () => void): void {
  const changed = () => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}
