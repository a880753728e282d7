/** Choosing the run: a scene or a cartridge, a difficulty, a rider, a seed and a driver. */

import type { Workshop } from "../../pkg/workshop.js";
import { find, html } from "../dom";
import { reason } from "../fault";
import { showNotice } from "../notices";
import type { Subject } from "./subject";

const FIELDS = ["scene", "difficulty", "rider", "seed", "driver"] as const;
/** The choice that goes back to the game's own stages. No scene's id has a slash. */
const BUILT_IN = "/kunlun";
const FIRST_SCENE = "kunlun-rings";

export class RunForm {
  readonly #subject: Subject;
  readonly #cartridges = html("optgroup", { label: "Cartridges" });

  constructor(subject: Subject, workshop: Workshop) {
    this.#subject = subject;
    const list = (): void => listScenes(workshop, this.#cartridges);
    this.#listCartridges();
    list();
    subject.addEventListener("offer", list);
    for (const name of ["scene", "difficulty", "rider", "seed"] as const) {
      field(name).addEventListener("change", () => {
        this.start();
        subject.playback.setPlaying(true);
        field(name).blur();
      });
    }
    const driver = field("driver");
    driver.addEventListener("change", () => subject.playback.handTo(driver.value));
    subject.addEventListener("load", () => this.show());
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
    const subject = this.#subject;
    if (field("scene").value === BUILT_IN) subject.offerStages(undefined);
    const scene = field("scene").value || "campaign";
    const seed = readSeed();
    subject.seed = Number(BigInt.asUintN(32, seed));
    if (scene === subject.cartridge?.id) {
      subject.cartridge.workshop.loadCartridge(subject.cartridge.cartridge, subject.seed);
    } else if (subject.loader.known.some(({ id }) => id === scene)) {
      subject.loader.open(scene).then(() => this.show());
      return;
    } else {
      const isKept = subject.kunlun && field("driver").value !== "recording";
      const driver = isKept ? field("driver").value : "expert";
      try {
        subject.loadKunlun((it) =>
          it.loadScene(scene, field("difficulty").value, field("rider").value, seed, driver),
        );
      } catch (error) {
        showNotice(reason(error));
      }
    }
    this.show();
  }

  /** Makes the form say what is loaded. */
  show(): void {
    const { kunlun, cartridge, playback } = this.#subject;
    this.#listCartridges();
    const run = kunlun?.fight() ?? { scene: cartridge?.id, seed: cartridge?.workshop.seed() };
    const values = {
      difficulty: field("difficulty").value,
      rider: field("rider").value,
      ...run,
      ...playback.state(),
    };
    for (const name of FIELDS) field(name).value = String(values[name]);
    // Safari shows an option that is only hidden.
    for (const option of find<HTMLSelectElement>("#driver").options) {
      const isOffered = option.value === "person" || (option.value === "recording") === !kunlun;
      option.hidden = option.disabled = !isOffered;
    }
  }

  /** An undo changes it too. */
  showDriver(driver: string): void {
    if (field("driver").value !== driver) field("driver").value = driver;
  }

  #listCartridges(): void {
    const options = this.#subject.loader.known.map(({ id, title }) => new Option(title, id));
    this.#cartridges.replaceChildren(...options);
  }
}

function readSeed(): bigint {
  const { value } = field("seed");
  if (/^\s*-?\d{1,18}\s*$/.test(value)) return BigInt(value);
  showNotice("A seed must be a whole number, so 1 is used instead.");
  return 1n;
}

function field(name: (typeof FIELDS)[number]): HTMLInputElement | HTMLSelectElement {
  return find<HTMLInputElement | HTMLSelectElement>(`#${name}`);
}

function listScenes(workshop: Workshop, cartridges: HTMLElement): void {
  const select = field("scene");
  const scenes = workshop.scenes();
  select.replaceChildren(
    new Option("The whole campaign", "campaign"),
    new Option("Boss rush", "boss-rush"),
  );
  let stages = 0;
  for (const { id, name, kind } of scenes) {
    if (kind === "stage") select.append(html("optgroup", { label: `Stage ${++stages}` }));
    const label = kind === "stage" ? `${stages}: ${name}, whole stage` : name;
    select.lastElementChild?.append(new Option(label, id));
  }
  const isOther = workshop.hasOtherStages();
  if (isOther) select.append(new Option("Back to the game's own stages", BUILT_IN));
  select.append(cartridges);
  select.value = isOther ? (scenes[0]?.id ?? "") : FIRST_SCENE;
}
