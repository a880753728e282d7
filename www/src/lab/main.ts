/** The Lab: a pattern's or a stage's source, beside a handset that runs it. */

import init, { type Finding, type ProofFailure, Workshop } from "../../pkg/workshop.js";
import { launch, showPanic } from "../crash";
import { find, returnKeysAfterUse, setText } from "../dom";
import { faultOf, reason } from "../fault";
import { showNotice } from "../notices";
import { Breakdown, showPool } from "../workshop/breakdown";
import { dropAttachment } from "../workshop/link";
import { showMemory } from "../workshop/memory";
import { statsOf } from "../workshop/stats";
import { Transport } from "../workshop/transport";
import { Library } from "./library";
import { connectNaming } from "./naming";
import { Preview } from "./preview";
import { ProofPanel } from "./proof";
import { type Mode, Runner } from "./runner";
import { Settings } from "./settings";
import { connectSharing, offerLinks, openFirst } from "./sharing";
import { Source } from "./source";
import { showStatus } from "./status";
import { verdict } from "./verdict";

const TYPING_PAUSE_MS = 150;
/** A failure's replay is shown from this many frames before it. */
const LEAD_IN = 50;

function openLab(): void {
  const workshop = new Workshop(show, showPanic);
  const breakdown = new Breakdown();
  const transport = new Transport(() => workshop);
  const settings = new Settings(workshop, (name) => (name === "profile" ? arrange() : rerun()));
  const runner = new Runner(workshop, settings);
  const proof = new ProofPanel(watch);
  const rounding = find<HTMLInputElement>("#rounding");
  const source = new Source(() => {
    library.keep(source.text);
    dropAttachment("pattern");
    proof.offer(undefined);
    soon(run);
  });
  const library = new Library((text) => {
    source.open(text);
    hasRun = false;
    dropAttachment("pattern");
    rounding.checked = library.name === "rounding.toml";
    find("#stage-panel").hidden = !source.files;
    find("#from").replaceChildren();
    arrange();
    run();
  });
  const preview = new Preview(workshop, ({ x, y }) => {
    if (!runner.isOnProvingGround) return;
    settings.setTarget(x, y);
    soon(rerun);
  });
  let findings: Finding[] = [];
  /** The one whose replay has the preview. */
  let watched: ProofFailure | undefined;
  /** Some version of the open draft has had no faults. */
  let hasRun = false;
  let timer: number | undefined;

  function arrange(): void {
    if (settings.profile) preview.arrange(settings.profile, rounding.checked);
  }

  function isFaulty(): boolean {
    return findings.some((it) => it.is_fault);
  }

  function report(found: Finding[]): void {
    findings = found;
    showStatus(source, findings, runner.description);
    const sound = isFaulty() ? undefined : source.files;
    proof.offer(sound);
    offerLinks(sound);
    find<HTMLButtonElement>("#copy-link").disabled = Boolean(source.files) && !sound;
  }

  function run(): void {
    clearTimeout(timer);
    timer = undefined;
    report(runner.run({ name: library.name, text: source.text, files: source.files }));
    if (!isFaulty()) watched = undefined;
    hasRun ||= !isFaulty();
    find("#wall").classList.toggle("unrelated", !hasRun);
    show();
  }

  function soon(action: () => void): void {
    find("#status").ariaBusy = "true";
    clearTimeout(timer);
    timer = window.setTimeout(action, TYPING_PAUSE_MS);
    show();
  }

  /** With new settings, which apply to the last good draft as well. */
  function rerun(): void {
    try {
      if (isFaulty()) runner.restart();
    } catch (error) {
      showNotice(`The last good version cannot run so: ${reason(error)}`, "rerun");
    }
    run();
  }

  function watch(failure: ProofFailure): void {
    workshop.loadReplay(Uint8Array.from(failure.replay));
    workshop.windTo(Math.max(failure.frame - LEAD_IN, 0));
    workshop.setPlaying(true);
    watched = failure;
  }

  function show(): void {
    const { profile } = settings;
    const reading = profile && workshop.reading(profile.id);
    if (!reading) return;
    const overrun = isFaulty() || source.files || timer ? undefined : workshop.scriptOverrun();
    if (overrun) report([{ ...faultOf(overrun), is_fault: true }, ...findings]);
    const [state, summary] = [workshop.state(), workshop.summary(profile.id)];
    const isJudged = runner.mode === "expert" && !isFaulty() && !timer;
    const flight = isJudged ? workshop.flight() : undefined;
    preview.show(profile.id, flight);
    transport.show(state, profile.id, summary);
    if (isFaulty()) setText(find("#verdict"), "No verdict");
    breakdown.show(state, profile, reading);
    showMemory(workshop, state, profile, summary);
    showPool(workshop.fight());
    setText(find("#hint"), flight ? verdict(state, flight) : hint());
  }

  function hint(): string {
    if (!hasRun) return "No verdict while there is a fault, and nothing to show yet.";
    if (isFaulty())
      return "No verdict while there is a fault. This is the last version without one.";
    if (watched) return `${watched.words}.`;
    if (runner.mode === "person")
      return `Arrows steer, and Shift slows. Hits: ${workshop.fight().hits}`;
    if (runner.mode === "expert") return "Looking for a way through…";
    return runner.isOnProvingGround
      ? "Click the screen to move the target."
      : "The autopilot is playing.";
  }

  const modes = document.querySelectorAll<HTMLElement>("[data-driver]");
  for (const button of modes) {
    button.addEventListener("click", () => {
      runner.mode = button.dataset.driver as Mode;
      for (const other of modes) other.ariaPressed = String(other === button);
      rerun();
      preview.takeKeys();
    });
  }
  rounding.addEventListener("change", arrange);
  find("#from").addEventListener("change", rerun);
  find("#hitboxes").addEventListener("change", show);
  connectNaming(library, source);
  connectSharing(library, source, settings);
  returnKeysAfterUse();
  window.kunlun = { stats: () => statsOf(workshop, settings.profile?.id ?? "", workshop.fight()) };
  openFirst(library);
}

await launch(init, openLab);
