/** Choosing the run: a scene, a difficulty, a seed and a driver. */

import type { Workshop } from "../../pkg/workshop.js";
import { find, html } from "../dom";
import { reason } from "../fault";
import { showNotice } from "../notices";

const FIELDS = ["scene", "difficulty", "seed", "driver"] as const;

export class RunForm {
  readonly #workshop: Workshop;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    listScenes(workshop);
    for (const name of ["scene", "difficulty", "seed"] as const) {
      field(name).addEventListener("change", () => {
        this.start();
        workshop.setPlaying(true);
        field(name).blur();
      });
    }
    field("driver").addEventListener("change", () => workshop.handTo(field("driver").value));
  }

  /** Fills in whatever an address gives. What makes no sense is left out, with a notice. */
  fill(query: URLSearchParams): void {
    for (const name of FIELDS) {
      const [input, value] = [field(name), query.get(name)?.trim().toLowerCase()];
      const before = input.value;
      input.value = value || before;
      if (input.value) continue;
      input.value = before;
      showNotice(`The address asks for ${name} “${value?.slice(0, 60)}”, which there is not.`);
    }
  }

  /** Starts what the form says. */
  start(): void {
    if (field("driver").value === "recording") field("driver").value = "expert";
    field("scene").value ||= "campaign";
    const [scene = "", difficulty = "", seed = "", driver = ""] = FIELDS.map(
      (it) => field(it).value,
    );
    const isWhole = /^\s*-?\d{1,18}\s*$/.test(seed);
    if (!isWhole) showNotice("A seed must be a whole number, so 1 is used instead.");
    try {
      this.#workshop.loadScene(scene, difficulty, BigInt(isWhole ? seed : 1), driver);
    } catch (error) {
      showNotice(reason(error));
    }
    this.show();
  }

  /** Makes the form say what is loaded. */
  show(): void {
    const state = this.#workshop.state();
    for (const name of FIELDS) field(name).value = String(state[name]);
  }
}

function field(name: (typeof FIELDS)[number]): HTMLInputElement | HTMLSelectElement {
  return find<HTMLInputElement | HTMLSelectElement>(`#${name}`);
}

function listScenes(workshop: Workshop): void {
  const select = field("scene");
  select.append(new Option("The whole campaign", "campaign"));
  let stages = 0;
  for (const { id, name, kind } of workshop.scenes()) {
    if (kind === "stage") select.append(html("optgroup", { label: `Stage ${++stages}` }));
    const label = kind === "stage" ? `${stages}: ${name}, whole stage` : name;
    select.lastElementChild?.append(new Option(label, id));
  }
  select.value = "kunlun-rings";
}
