/** The drawn handset around the screen. Its whole look comes from the profile's body table. */

import type { Profile } from "../../pkg/kunlun.js";
import { find } from "../dom";
import { drawCasing, drawFace } from "./casing";
import { COMPACT_UNIT, layOutCompact } from "./compact";
import { Enlargement } from "./enlargement";
import { type Layout, layOut } from "./forms";
import { drawKeys } from "./keycaps";
import { chooseScale, hasRoomForBigScreen, type Room } from "./scale";
import { heightOf, widthOf } from "./shapes";
import { drawStick } from "./stick";

const COLORS = ["shell", "face", "trim", "keys", "legend", "backlight"] as const;

export class Handset {
  readonly #stage = find("#stage");
  readonly #frame = find("#handset");
  readonly #drawing = find<SVGSVGElement>("#drawing");
  readonly #glass = find("#glass");
  readonly #enlargement = new Enlargement();
  #profile: Profile | undefined;
  #isExact = false;

  /** The handset itself waits for the next `fit`. */
  showProfile(profile: Profile): void {
    this.#profile = profile;
    for (const color of COLORS) document.body.style.setProperty(`--${color}`, profile.body[color]);
    const layout = layOut(profile);
    draw(find("#miniature"), layout, drawCasing(layout), profile);
  }

  /** Whether the screen is only to be enlarged by whole numbers. */
  setExact(isExact: boolean): void {
    if (isExact === this.#isExact) return;
    this.#isExact = isExact;
    this.fit();
  }

  /** Follows each frame, and lights the keys that are `down`. */
  showFrame(down: string[]): void {
    this.#enlargement.paint();
    for (const key of this.#drawing.querySelectorAll<SVGElement>(".key")) {
      key.classList.toggle("lit", down.includes(key.dataset.key ?? ""));
    }
  }

  /** Whether the screen can be big between the wide layout's panels. */
  fitsWideLayout(): boolean {
    const profile = this.#profile;
    return !profile || hasRoomForBigScreen(profile, layOut(profile), this.#room());
  }

  /** Draws the handset for the room that the page now gives it. */
  fit(): void {
    const profile = this.#profile;
    if (!profile) return;

    if (document.body.dataset.layout === "compact") {
      const { layout, scale, isSideways } = layOutCompact(profile, this.#room(), this.#isExact);
      draw(this.#drawing, layout, drawFace(layout), profile);
      find("#bar").classList.toggle("sideways", isSideways);
      find("#bar").style.setProperty("--beside", `${layout.screen.left * COMPACT_UNIT}px`);
      this.#place(layout, profile, scale);
    } else {
      const layout = layOut(profile);
      draw(this.#drawing, layout, drawCasing(layout), profile);
      this.#place(layout, profile, chooseScale(profile, layout, this.#room(), this.#isExact));
    }
  }

  /** As much of the stage as is in the window. */
  #room(): Room {
    const { width, height } = this.#stage.getBoundingClientRect();
    const inWindow = Math.min(height, window.innerHeight - this.#stage.offsetTop);
    return { width, height: inWindow, pixelRatio: window.devicePixelRatio };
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
    this.#enlargement.setScale(scale);
  }
}

function draw(picture: SVGElement, layout: Layout, casing: SVGElement[], { body }: Profile): void {
  const { bounds } = layout;
  const viewBox = [bounds.left, bounds.top, widthOf(bounds), heightOf(bounds)];
  picture.setAttribute("viewBox", viewBox.join(" "));
  const stick = layout.stick ? [drawStick(layout.stick, body)] : [];
  picture.replaceChildren(...casing, ...drawKeys(layout, body), ...stick);
}
