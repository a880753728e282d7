/** The handset that the pattern runs on, and beside it, if asked, the same with rounded steps. */

import type { Flight, Point, Profile, Workshop } from "../../pkg/workshop.js";
import { find, html, onPixelRatioChange, setText } from "../dom";
import { Card, hitboxShapes } from "../workshop/card";

/** CSS pixels around a screen, and those that the editor and the panels keep. */
const CARD_MARGINS = { across: 36, down: 110 };
const BESIDE = 780;
/** A narrower window has everything in one column. */
const WIDE = 900;

export class Preview {
  readonly #workshop: Workshop;
  readonly #onAim: (target: Point) => void;
  #cards: Card[] = [];

  constructor(workshop: Workshop, onAim: (target: Point) => void) {
    this.#workshop = workshop;
    this.#onAim = onAim;
    window.addEventListener("resize", () => this.#fit());
    onPixelRatioChange(() => this.#fit());
  }

  arrange(profile: Profile, comparesRounding: boolean): void {
    const { id, name, text } = profile;
    const last = this.#cards[0]?.profile.id;
    // Only the handset on show is costed, so that typing stays quick.
    if (last) this.#workshop.removeHandset(last);
    this.#workshop.putHandset(id, text);

    const headings = comparesRounding ? ["Radial", "Rounded each frame"] : [name];
    this.#cards = headings.map((it) => new Card(profile, it, html("p", { className: "note" })));
    const [main, rounded] = this.#cards;
    if (!main) return;
    main.canvas.id = "screen";
    main.canvas.tabIndex = -1;
    main.canvas.addEventListener("pointerdown", (event) => this.#onAim(main.pointAt(event)));
    main.canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 1) this.#onAim(main.pointAt(event));
    });
    this.#workshop.attachRounded(rounded?.canvas);
    this.#workshop.attach(id, main.canvas);
    find("#wall").replaceChildren(...this.#cards.map(({ element }) => element));
    this.#fit();
  }

  show(id: string, flight: Flight | undefined): void {
    const route = flight?.route.map(({ x, y }) => `${x} ${y}`).join("L");
    const shapes = { route: route ? `M${route}` : "", ...hitboxShapes(this.#workshop) };
    this.#cards[0]?.overlay(this.#workshop.field(id), shapes);
    if (this.#cards.length === 1) return;
    this.#cards.forEach(({ element }, isRounded) => {
      setText(find("p", element), `${this.#workshop.paths(isRounded > 0)} distinct paths`);
    });
  }

  /** A browser gives the keys back to an editor for as long as the caret is left in it. */
  takeKeys(): void {
    getSelection()?.removeAllRanges();
    this.#cards[0]?.canvas.focus();
  }

  #fit(): void {
    const width = window.innerWidth - (window.innerWidth < WIDE ? 24 : BESIDE);
    const height = Math.min(find(".side").clientHeight, window.innerHeight) - CARD_MARGINS.down;
    const each = width / this.#cards.length - CARD_MARGINS.across;
    for (const card of this.#cards) card.fit(each, height);
    find("#wall").classList.toggle("stacked", each < (this.#cards[0]?.profile.width ?? 0));
  }
}
