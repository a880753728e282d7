/** The Lab's fields. They come from a link, or else from the last visit. */

import { fieldSize, type Profile, type Workshop } from "../../pkg/workshop.js";
import { dropFromAddress } from "../address";
import { find } from "../dom";
import { reason } from "../fault";
import { showNotice } from "../notices";
import { dropAttachment, query, textAttachment } from "../workshop/link";
import { idFor, storedHandsets } from "../workshop/stored-handsets";
import { StoredTexts } from "../workshop/stored-texts";

const NAMES = ["profile", "difficulty", "rank", "target-x", "target-y"] as const;
type Name = (typeof NAMES)[number];

export class Settings {
  readonly #memory = new StoredTexts("kunlun.lab.");
  readonly #profiles: Profile[];

  constructor(workshop: Workshop, onChange: (name: Name) => void) {
    const linkedHandset = keepLinkedHandset(workshop);
    this.#profiles = workshop.loadHandsets(showNotice);
    for (const { id, name } of this.#profiles) {
      workshop.removeHandset(id);
      field("profile").append(new Option(name, id));
    }
    field("profile").value = "motorola-e398";
    field("target-x").max = String(fieldSize().x);
    field("target-y").max = String(fieldSize().y);
    for (const name of NAMES) {
      trySetting(name, this.#memory.get(name));
      const asked = (name === "profile" && linkedHandset) || query.get(name)?.trim().toLowerCase();
      if (asked && !trySetting(name, asked)) {
        showNotice(`The address asks for ${name} “${asked.slice(0, 60)}”, which there is not.`);
      }
      field(name).addEventListener("input", () => {
        this.#keep(name);
        onChange(name);
      });
    }
  }

  get profile(): Profile | undefined {
    return this.#profiles.find(({ id }) => id === field("profile").value);
  }

  get choices(): { difficulty: string; rank: number; x: number; y: number } {
    const number = (name: Name): number => field(name).valueAsNumber || 0;
    const difficulty = field("difficulty").value;
    return { difficulty, rank: number("rank"), x: number("target-x"), y: number("target-y") };
  }

  /** For a link. */
  get parameters(): Record<string, string> {
    return Object.fromEntries(NAMES.map((name) => [name, field(name).value]));
  }

  setTarget(x: number, y: number): void {
    field("target-x").valueAsNumber = x;
    field("target-y").valueAsNumber = y;
    this.#keep("target-x");
    this.#keep("target-y");
  }

  /** From now on it outranks the link. */
  #keep(name: Name): void {
    this.#memory.set(name, field(name).value);
    dropFromAddress(name);
    if (name === "profile") dropAttachment("handset");
  }
}

function field(name: Name): HTMLInputElement {
  return find<HTMLInputElement>(`#${name}`);
}

/** Says whether the field can have that value, and leaves it alone if not. */
function trySetting(name: Name, value: string | undefined): boolean {
  const input = field(name);
  const before = input.value;
  input.value = value ?? before;
  const isTaken = input.value !== "";
  input.value ||= before;
  return isTaken;
}

/** Returns its id, if the link has one. */
function keepLinkedHandset(workshop: Workshop): string | undefined {
  try {
    const text = textAttachment("handset");
    if (!text) return undefined;
    const id = idFor(query.get("profile") ?? "shared", text);
    workshop.putHandset(id, text);
    storedHandsets.set(id, text);
    return id;
  } catch (error) {
    showNotice(`The link's handset was not opened: ${reason(error)}.`);
    return undefined;
  }
}
