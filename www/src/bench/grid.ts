/** The handsets: which there are, which are on show side by side, and which is the main one. */

import type { PlaybackState, Profile } from "../../pkg/workshop.js";
import { connectCatalogue } from "../catalogue/catalogue";
import { find, html, onPixelRatioChange, setText } from "../dom";
import { onLeversChanged, readLevers } from "../handset/levers";
import { showReading } from "../meter/reading";
import { Card, hitboxShapes } from "../workshop/card";
import { onShortcuts } from "../workshop/shortcuts";
import type { Subject } from "./subject";

/** CSS pixels of the floor that are not the main screen's. */
const CARD_MARGINS = { across: 40, down: 128 };

export class HandsetGrid extends EventTarget {
  readonly profiles = new Map<string, Profile>();
  /** Shown whether or not they are the main one. */
  readonly pinned = new Set<string>();
  readonly #subject: Subject;
  readonly #picker = find<HTMLSelectElement>("#profile");
  readonly #overdraw = find<HTMLInputElement>("#overdraw");
  readonly #cards = new Map<string, Card>();
  #mainId = "";

  /** It sends `change` whenever the handsets, or the choice among them, change. */
  constructor(subject: Subject, profiles: Profile[]) {
    super();
    this.#subject = subject;
    subject.addEventListener("leave", () => {
      for (const id of this.profiles.keys()) subject.playback.removeHandset(id);
      this.#cards.clear();
    });
    subject.addEventListener("arrive", () => this.followLevers());
    onLeversChanged(() => this.followLevers());
    this.#overdraw.addEventListener("change", () => this.#showAfresh());
    connectCatalogue((phone) => this.choose(phone));
    for (const profile of profiles) this.profiles.set(profile.id, profile);
    this.#picker.addEventListener("change", () => this.makeMain(this.#picker.value));
    new ResizeObserver(() => this.#fit()).observe(find(".floor"));
    onPixelRatioChange(() => this.#fit());
    onShortcuts({ KeyH: ({ shiftKey }) => this.#cycle(shiftKey ? -1 : 1) });
  }

  get main(): Card {
    const card = this.#cards.get(this.#mainId);
    if (!card) throw new Error("The bench has no main handset");
    return card;
  }

  makeMain(id: string): void {
    this.#mainId = id;
    this.#subject.playback.makeMain(id);
    this.#arrange();
  }

  pin(id: string, isPinned: boolean): void {
    if (isPinned) this.pinned.add(id);
    else this.pinned.delete(id);
    this.#arrange();
  }

  /** Adds or replaces a handset. Throws if `text` is faulty. */
  put(id: string, text: string): void {
    this.#port(id, text);
    this.#cards.delete(id);
    this.#arrange();
  }

  /** Lists a phone of the catalogue, unless it is listed already. */
  list({ id, text }: Profile): void {
    if (!this.profiles.has(id)) this.put(id, text);
  }

  /** Likewise, and makes it the main one. */
  choose(phone: Profile): void {
    this.list(phone);
    this.makeMain(phone.id);
  }

  /** Ports every handset as the page's fields say. */
  followLevers(): void {
    for (const { id, text } of this.profiles.values()) this.#port(id, text);
    this.#showAfresh();
  }

  remove(id: string): void {
    if (id === this.#mainId) this.#cycle(-1);
    this.#subject.playback.removeHandset(id);
    this.profiles.delete(id);
    this.pin(id, false);
  }

  show(state: PlaybackState): void {
    const { kunlun } = this.#subject;
    const shapes = kunlun && !state.is_ringing ? hitboxShapes(kunlun) : {};
    for (const [id, card] of this.#cards) {
      const reading = this.#subject.playback.reading(id);
      if (!reading) continue;
      card.overlay(kunlun?.field(id), shapes);
      showReading(find(".reading", card.element), reading.ms, state.budget_ms);
      const codes = [...new Set(state.keys)].map((key) => this.#subject.playback.keyCode(id, key));
      setText(find("samp", card.element), codes.join(" "));
    }
  }

  #port(id: string, text: string): void {
    this.profiles.set(id, this.#subject.playback.putHandset(id, text, readLevers()));
  }

  #showAfresh(): void {
    this.#cards.clear();
    find("#layers").hidden = !this.#overdraw.checked;
    this.makeMain(this.#mainId);
  }

  #cycle(by: number): void {
    const ids = [...this.profiles.keys()];
    this.makeMain(ids.at((ids.indexOf(this.#mainId) + by) % ids.length) ?? this.#mainId);
  }

  #arrange(): void {
    const shown = new Set([this.#mainId, ...this.pinned]);
    for (const id of this.#cards.keys()) {
      if (shown.has(id)) continue;
      this.#cards.delete(id);
      this.#subject.playback.attach(id, undefined);
    }
    const profiles = [...shown].flatMap((id) => this.profiles.get(id) ?? []);
    const cards = profiles.map((it) => this.#cards.get(it.id) ?? this.#newCard(it));
    for (const card of cards) card.canvas.id = card === this.main ? "screen" : "";
    find("#wall").replaceChildren(...cards.map(({ element }) => element));

    const options = [...this.profiles.values()].map(({ name, id }) => new Option(name, id));
    this.#picker.replaceChildren(...options);
    this.#picker.value = this.#mainId;
    this.#fit();
    this.dispatchEvent(new Event("change"));
  }

  #newCard(profile: Profile): Card {
    const { id, name } = profile;
    const title = `Make ${name} the main handset`;
    const heading = html("button", { title, onclick: () => this.makeMain(id) }, name);
    const meter = html(
      "div",
      { className: "reading estimated" },
      html("samp", { title: "The codes of the keys that are down" }),
      html("p", {}, html("b", {}), " ms"),
      html("div", { className: "gauge" }),
    );
    const flag = html(
      "p",
      { className: "note warning", hidden: !profile.is_too_small },
      "Too small to play on",
    );
    const card = new Card(profile, heading, meter, flag);
    this.#cards.set(id, card);
    this.#subject.playback.attach(id, card.canvas, this.#overdraw.checked);
    return card;
  }

  #fit(): void {
    const { clientWidth, clientHeight } = find(".floor");
    const height = Math.min(clientHeight, window.innerHeight) - CARD_MARGINS.down;
    for (const card of this.#cards.values()) {
      card.fit(card === this.main ? clientWidth - CARD_MARGINS.across : 0, height);
    }
  }
}
