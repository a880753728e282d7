/** Checks what is being edited, and plays the last version of it that had no faults. */

import {
  checkPattern,
  checkStages,
  type Finding,
  type Listing,
  originalOf,
  type StartingPoint,
  type Workshop,
} from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { faultOf } from "../fault";
import { isBulletML } from "./editor";
import type { Settings } from "./settings";

/** The buttons' names for who plays. The expert's flight gets a verdict. */
export type Mode = "still" | "person" | "expert";

export interface Draft {
  name: string;
  text: string;
  /** Nothing, for a pattern. */
  files: Listing | undefined;
}

export class Runner {
  mode: Mode = "still";
  readonly #workshop: Workshop;
  readonly #settings: Settings;
  readonly #from = find<HTMLSelectElement>("#from");
  #good: Draft | undefined;
  /** The game's attack that it is a draft of. */
  #original: StartingPoint | undefined;

  constructor(workshop: Workshop, settings: Settings) {
    this.#workshop = workshop;
    this.#settings = settings;
  }

  get isOnProvingGround(): boolean {
    return !this.#good?.files && !this.#original;
  }

  /** What it is, and where it is costed. */
  get description(): string {
    if (this.#good?.files) return "A stage, with no faults";
    const kind = isBulletML(this.#good?.text ?? "") ? "BulletML" : "Barrage TOML";
    const place = this.#original
      ? `in ${this.#original.stage}, in place of ${this.#original.label}`
      : "alone, with no shots; a stage will add to that";
    return `${kind}, with no faults. It is costed ${place}.`;
  }

  /** Plays `draft` unless it has faults, which come first in what is returned. */
  run(draft: Draft): Finding[] {
    const findings = draft.files ? checkStages(draft.files) : checkPattern(draft.text);
    if (findings.some((it) => it.is_fault)) return findings;
    try {
      this.#load(draft);
      return findings;
    } catch (error) {
      return [{ ...faultOf(error), is_fault: true }, ...findings];
    }
  }

  /** With new settings. Throws if the last good draft cannot run so. */
  restart(): void {
    if (this.#good) this.#load(this.#good);
  }

  #load(draft: Draft): void {
    const original = draft.files ? undefined : originalOf(draft.name, draft.text);
    const isAlone = !draft.files && !original;
    // Only a player who fights back gives a stage's frames their cost.
    const driver = this.mode === "still" && !isAlone ? "expert" : this.mode;
    const choices = { ...this.#settings.choices, driver, tries_overtime: this.mode === "expert" };
    if (draft.files) this.#list(this.#workshop.loadDraft(draft.files, this.#from.value, choices));
    else this.#workshop.loadPattern(draft.text, original?.id, choices);
    this.#workshop.setPlaying(true);
    this.#good = draft;
    this.#original = original;

    const isScript = isBulletML(draft.text);
    find("#rank-field").hidden = !isScript;
    find("#difficulty-field").hidden = isScript;
    find("#rounding-field").hidden = isScript || Boolean(draft.files);
    find("#target-field").hidden = !isAlone;
    find("#from-field").hidden = !draft.files;
    setText(find("#rank-value"), choices.rank.toFixed(2));
  }

  #list(points: StartingPoint[]): void {
    const chosen = this.#from.value;
    const groups = [...new Set(points.map(({ stage }) => stage))].map((label) => {
      const own = points.filter(({ stage }) => stage === label);
      return html("optgroup", { label }, ...own.map((it) => new Option(it.label, it.id)));
    });
    this.#from.replaceChildren(...groups);
    if (points.some(({ id }) => id === chosen)) this.#from.value = chosen;
  }
}
