/** The Lab: a pattern's source, beside a handset that runs it. */

import init, {
  type Fight,
  type Flight,
  fieldSize,
  type PlaybackState,
  type Profile,
  Workshop,
} from "../../pkg/workshop.js";
import { launch, showPanic } from "../crash";
import { find, returnKeysAfterUse, setText } from "../dom";
import { type Fault, faultOf, inWords, reason, refusal } from "../fault";
import { download, onFileChosen, onFileDropped, readText } from "../files";
import { showNotice } from "../notices";
import { showBreakdown, showPool } from "../workshop/breakdown";
import { dropAttachment, query, shareLink, textAttachment } from "../workshop/link";
import { statsOf } from "../workshop/stats";
import { Transport } from "../workshop/transport";
import { Editor, isBulletML } from "./editor";
import { Library } from "./library";
import { Preview } from "./preview";

const TYPING_PAUSE_MS = 150;
/** The readers' own limit, which also keeps a wrong file out of the editor and of storage. */
const LONGEST_TEXT = 1 << 20;
/** The fields that a link carries. */
const SETTINGS = ["profile", "difficulty", "rank", "target-x", "target-y"] as const;

const field = (name: (typeof SETTINGS)[number] | "rounding"): HTMLInputElement =>
  find<HTMLInputElement>(`#${name}`);

function openLab(): void {
  const workshop = new Workshop(show, showPanic);
  const profiles = workshop.loadHandsets(showNotice);
  const transport = new Transport(() => workshop);
  const editor = new Editor(() => {
    library.keep(editor.text);
    dropAttachment("pattern");
    soon(run);
  });
  const library = new Library((text) => {
    editor.open(text);
    dropAttachment("pattern");
    field("rounding").checked = library.name === "rounding.toml";
    arrange();
    run();
  });
  const preview = new Preview(workshop, ({ x, y }) => {
    field("target-x").valueAsNumber = x;
    field("target-y").valueAsNumber = y;
    soon(rerun);
  });
  let driver = "still";
  /** The last text that could be read, which runs on while the editor's cannot. */
  let good = "";
  let fault: Fault | undefined;
  let timer: number | undefined;

  function chosenProfile(): Profile | undefined {
    return profiles.find(({ id }) => id === field("profile").value);
  }

  function arrange(): void {
    const profile = chosenProfile();
    if (profile) preview.arrange(profile, field("rounding").checked);
  }

  function load(text: string): void {
    const [rank = 0, x = 0, y = 0] = SETTINGS.slice(2).map((it) => field(it).valueAsNumber || 0);
    workshop.loadPattern(text, field("difficulty").value, rank, x, y, driver);
    workshop.setPlaying(true);
    good = text;
  }

  function report(found: Fault | undefined): void {
    fault = found;
    find("#status").ariaBusy = "false";
    editor.mark(fault);
    const kind = isBulletML(editor.text) ? "BulletML" : "Barrage TOML";
    setText(find("#status"), fault ? inWords(fault) : `${kind}, with no faults`);
    find("#status").className = fault ? "fault" : "note";
  }

  function run(): void {
    try {
      load(editor.text);
      report(undefined);
    } catch (error) {
      report(faultOf(error));
    }
    showSettings(isBulletML(good), driver);
  }

  function soon(action: () => void): void {
    find("#status").ariaBusy = "true";
    clearTimeout(timer);
    timer = window.setTimeout(action, TYPING_PAUSE_MS);
  }

  /** With new settings, which apply to the last good pattern as well. */
  function rerun(): void {
    try {
      if (fault && good) load(good);
    } catch (error) {
      showNotice(`The last good pattern cannot run so: ${reason(error)}`, "rerun");
    }
    run();
  }

  function show(): void {
    const profile = chosenProfile();
    const reading = profile && workshop.reading(profile.id);
    if (!reading) return;
    const [state, summary] = [workshop.state(), workshop.summary(profile.id)];
    const flight = driver === "expert" ? workshop.flight() : undefined;
    const fight = workshop.fight();
    preview.show(profile.id, flight);
    transport.show(state, profile.id, summary);
    showBreakdown(state, profile, reading, summary);
    showPool(fight);
    setText(find("#hint"), hint(state, fight, flight));
    const overrun = fault ? undefined : workshop.scriptOverrun();
    if (overrun) report(faultOf(overrun));
  }

  async function openFile(file: File): Promise<void> {
    try {
      const text = await readText(file);
      if (text.length > LONGEST_TEXT) throw new Error("it is larger than the limit of 1 MB");
      library.add(file.name, text);
    } catch (error) {
      showNotice(refusal(file, error), "file");
    }
  }

  for (const { id, name } of profiles) {
    workshop.removeHandset(id);
    field("profile").append(new Option(name, id));
  }
  field("profile").value = "motorola-e398";
  field("target-x").max = String(fieldSize().x);
  field("target-y").max = String(fieldSize().y);
  for (const name of SETTINGS) {
    const input = field(name);
    const initial = input.value;
    input.value = query.get(name) ?? initial;
    input.value ||= initial;
    input.addEventListener("input", name === "profile" ? arrange : rerun);
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-driver]")) {
    button.addEventListener("click", () => {
      driver = button.dataset.driver ?? driver;
      button.blur();
      rerun();
    });
  }
  field("rounding").addEventListener("change", arrange);
  find("#hitboxes").addEventListener("change", show);
  find("#save-pattern").addEventListener("click", () => {
    const extension = isBulletML(editor.text) ? ".xml" : ".toml";
    download(library.name.replace(/(\.\w+)?$/, extension), editor.text);
  });
  find("#copy-link").addEventListener("click", () => {
    const settings = Object.fromEntries(SETTINGS.map((name) => [name, field(name).value]));
    shareLink({ name: library.name, ...settings }, { pattern: editor.text });
  });
  onFileChosen(find("#file"), openFile);
  onFileDropped(openFile);
  returnKeysAfterUse();
  window.kunlun = { stats: () => statsOf(workshop, field("profile").value, workshop.fight()) };

  library.open();
  try {
    const shared = textAttachment("pattern");
    if (shared) library.add(query.get("name") || "shared", shared);
  } catch (error) {
    showNotice(`This link is damaged, and may have been cut short: ${reason(error)}`);
  }
}

function showSettings(isScript: boolean, driver: string): void {
  find("#rank-field").hidden = !isScript;
  find("#difficulty-field").hidden = isScript;
  find("#rounding-field").hidden = isScript;
  setText(find("#rank-value"), field("rank").valueAsNumber.toFixed(2));
  for (const button of document.querySelectorAll<HTMLElement>("[data-driver]")) {
    button.ariaPressed = String(button.dataset.driver === driver);
  }
}

function hint(
  { driver, is_growing, frames }: PlaybackState,
  { hits }: Fight,
  flight: Flight | undefined,
): string {
  if (driver === "person") return `Arrows steer, and Shift slows. Hits: ${hits}`;
  if (!flight) return "Click the screen to move the target.";
  if (flight.first_hit)
    return `No way found: the autopilot is first hit at frame ${flight.first_hit}.`;
  if (is_growing) return `Looking for a way through: unhit for ${frames} frames…`;
  return `Yes. The autopilot flew this route unhit, for all ${frames} frames.`;
}

await launch(init, openLab);
