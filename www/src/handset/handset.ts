/** The drawn handset around the screen. Its whole look comes from the profile's body table. */

import type { Profile } from "../../pkg/kunlun.js";
import { find, onPixelRatioChange } from "../dom";
import { drawCasing, drawFace } from "./casing";
import { type Layout, layOut } from "./forms";
import { drawKeys } from "./keycaps";
import { BAR, layOutPocket, POCKET_UNIT } from "./pocket";
import { chooseScale } from "./scale";
import { heightOf, widthOf } from "./shapes";
import { drawStick } from "./stick";

const COLORS = ["shell", "face", "trim", "keys", "legend", "backlight"] as const;

export class Handset {
  readonly #stage = find("#stage");
  readonly #frame = find("#handset");
  readonly #drawing = find<SVGSVGElement>("#drawing");
  readonly #glass = find("#glass");
  #profile: Profile | undefined;

  constructor() {
    window.addEventListener("resize", () => this.fit());
    onPixelRatioChange(() => this.fit());
  }

  showProfile(profile: Profile): void {
    this.#profile = profile;
    for (const color of COLORS) document.body.style.setProperty(`--${color}`, profile.body[color]);
    const layout = layOut(profile);
    draw(find("#miniature"), layout, drawCasing(layout), profile);
    this.fit();
  }

  /** Lights the keys named, and no others. */
  light(down: string[]): void {
    for (const key of this.#drawing.querySelectorAll<SVGElement>(".key")) {
      key.classList.toggle("lit", down.includes(key.dataset.key ?? ""));
    }
  }

  /** Draws the handset for the room that the page now gives it. */
  fit(): void {
    const profile = this.#profile;
    if (!profile) return;

    const { width, height } = this.#stage.getBoundingClientRect();
    const pixelRatio = window.devicePixelRatio;
    if (document.body.dataset.layout === "pocket") {
      const { layout, scale } = layOutPocket(profile, { width, height, pixelRatio });
      draw(this.#drawing, layout, drawFace(layout), profile);
      const isUnderBar = layout.screen.top * POCKET_UNIT < BAR;
      const margin = `${layout.screen.left * POCKET_UNIT - 20}px`;
      find("#bar").style.setProperty("--picker-width", isUnderBar ? margin : null);
      this.#place(layout, profile, scale);
    } else {
      const layout = layOut(profile);
      const room = { width, height: window.innerHeight - this.#stage.offsetTop, pixelRatio };
      draw(this.#drawing, layout, drawCasing(layout), profile);
      this.#place(layout, profile, chooseScale(profile, layout, room));
    }
  }

  #place({ bounds, screen }: Layout, profile: Profile, scale: number): void {
    const pixelRatio = window.devicePixelRatio;
    const devicePixelsPerUnit = (profile.width * scale) / widthOf(screen);
    const length = (units: number): string =>
      `${Math.round(units * devicePixelsPerUnit) / pixelRatio}px`;
    Object.assign(this.#frame.style, {
      width: length(widthOf(bounds)),
      height: length(heightOf(bounds)),
    });
    Object.assign(this.#glass.style, {
      left: length(screen.left - bounds.left),
      top: length(screen.top - bounds.top),
      width: length(widthOf(screen)),
      height: length(heightOf(screen)),
    });
    this.#glass.style.setProperty("--device-pixel", `${1 / pixelRatio}px`);
    this.#glass.style.setProperty("--scale", String(scale));
  }
}

function draw(picture: SVGElement, layout: Layout, casing: SVGElement[], { body }: Profile): void {
  const { bounds } = layout;
  const viewBox = [bounds.left, bounds.top, widthOf(bounds), heightOf(bounds)];
  picture.setAttribute("viewBox", viewBox.join(" "));
  picture.replaceChildren(...casing, ...drawKeys(layout, body), drawStick(layout.stick, body));
}
