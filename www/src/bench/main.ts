/** The Bench: one run, on every handset. */

import init, { fileKind, type Summary, Workshop } from "../../pkg/workshop.js";
import { dropFromAddress } from "../address";
import { addressedCartridge } from "../cartridges/loader";
import { launch, showPanic } from "../crash";
import { find, returnKeysAfterUse, setText } from "../dom";
import { reason, refusal } from "../fault";
import { onFileChosen, onFileDropped, readFile } from "../files";
import { clearNotice, showNotice } from "../notices";
import { addressedPack, hasAddressedPack } from "../packs";
import { showBreakdown, showPool } from "../workshop/breakdown";
import { attachment, dropAttachment, query, textAttachment } from "../workshop/link";
import { onShortcuts } from "../workshop/shortcuts";
import { statsOf } from "../workshop/stats";
import { Transport } from "../workshop/transport";
import { HandsetGrid } from "./grid";
import { connectHandOver } from "./hand-over";
import { keepRunOnLeaving, takeKeptRun } from "./kept-run";
import { OwnHandsets } from "./own-handsets";
import { Presses } from "./presses";
import { RunForm } from "./run-form";
import { Subject } from "./subject";
import { Sweep } from "./sweep";

/** The slowest of the mid-size phones, beside a quick one and a large one. */
const FIRST_SHOWN = ["motorola-e398", "nokia-7610", "sony-ericsson-k800"] as const;

async function openBench(): Promise<void> {
  const workshop = new Workshop(show, showPanic);
  const subject = new Subject(workshop, show);
  const grid = new HandsetGrid(subject, workshop.loadHandsets(showNotice));
  const form = new RunForm(subject, workshop);
  const transport = new Transport(() => subject.playback);
  const sweep = new Sweep(subject, grid, (frame) => transport.stopAt(frame));
  const presses = new Presses();
  const own = new OwnHandsets(grid);

  function show(): void {
    const { playback, kunlun, cartridge } = subject;
    const state = playback.state();
    const fight = kunlun?.fight();
    const { profile } = grid.main;
    const reading = playback.reading(profile.id);
    const summary = playback.summary(profile.id);
    grid.show(state);
    transport.show(state, profile.id, summary);
    presses.show(playback, state, profile.id);
    sweep.showSoon();
    if (reading) showBreakdown(state, profile, reading, summary);
    if (fight) showPool(fight);
    if (cartridge) showLog(cartridge.workshop.log(profile.id), summary);
    find<HTMLButtonElement>("#save-replay").disabled = state.is_growing;
    find<HTMLButtonElement>("#copy-link").disabled = state.is_growing && !fight?.is_reproducible;
    setText(find("#basis-note"), profile.note);
    setText(find("#call"), state.is_ringing ? "Hang up" : "Incoming call");
  }

  function openReplay(file: Uint8Array): void {
    subject.loadReplay(file);
    workshop.setPlaying(true);
    form.show();
  }

  function openPack(file: Uint8Array): void {
    subject.offerStages(file);
    dropAttachment("replay");
    dropFromAddress("scene", "frame");
    form.start();
    workshop.setPlaying(true);
  }

  /** It waits for a cartridge, if there is none yet. Says whether there was one. */
  function openRecording(name: string, text: string, then: () => void): boolean {
    return subject.withCartridge(() => {
      try {
        clearNotice("file");
        subject.loadRecording(text);
        then();
      } catch (error) {
        showNotice(refusal({ name }, error), "file");
      }
    });
  }

  async function openFile(chosen: File): Promise<void> {
    try {
      const file = await readFile(chosen, fileKind);
      const { name, kind, bytes, text } = file;
      if (kind === "cartridge") await subject.loader.openFile(file);
      else if (kind === "replay") openReplay(bytes);
      else if (kind === "pack") openPack(bytes);
      else if (kind === "profile" || kind === "unclear") own.add(name, text);
      else if (kind !== "recording") throw new Error(file.elsewhere);
      else if (!openRecording(name, text, () => subject.playback.setPlaying(true))) {
        showNotice(`${name} is a recording. Open the cartridge that it is for.`, "file");
      }
    } catch (error) {
      showNotice(refusal(chosen, error), "file");
    }
  }

  async function followLink(): Promise<void> {
    const id = query.get("profile")?.trim().toLowerCase() || FIRST_SHOWN[0];
    const handset = textAttachment("handset");
    const replay = attachment("replay");
    const recording = textAttachment("recording");
    const goToFrame = (): void => {
      if (query.has("frame")) transport.stopAt(Number(query.get("frame")) || 0);
    };
    if (handset) own.add(id, handset);
    else if (grid.profiles.has(id)) grid.makeMain(id);
    else showNotice(`The address asks for profile “${id.slice(0, 60)}”, which there is not.`);
    if (replay) openReplay(replay);
    if (addressedCartridge) await subject.loader.open(addressedCartridge);
    const kept = takeKeptRun(subject);
    if (kept) {
      openRecording("Your last run", kept.recording, () => {
        transport.stopAt(kept.frame);
        subject.playback.handTo(kept.driver);
        form.show();
      });
    } else if (recording) openRecording("This link's recording", recording, goToFrame);
    else goToFrame();
  }

  const ring = (): void => subject.playback.setRinging(!subject.playback.state().is_ringing);
  find("#call").addEventListener("click", ring);
  onShortcuts({ KeyC: ring });
  find("#hitboxes").addEventListener("change", show);
  subject.addEventListener("load", () => presses.clear());
  subject.addEventListener("arrive", () => transport.applySpeed());
  onFileChosen(find("#file"), openFile);
  onFileDropped(openFile);
  keepRunOnLeaving(subject);
  connectHandOver(subject, grid);
  returnKeysAfterUse();
  window.kunlun = {
    stats: () => statsOf(subject.playback, grid.main.profile.id, subject.kunlun?.fight()),
  };

  try {
    if (hasAddressedPack()) subject.offerStages(addressedPack());
  } catch (error) {
    showNotice(`The link's stages were not opened: ${reason(error)}.`);
  }
  form.fill(query);
  form.start();
  for (const id of FIRST_SHOWN) grid.pinned.add(id);
  grid.makeMain(FIRST_SHOWN[0]);
  try {
    await followLink();
  } catch (error) {
    showNotice(`This link is damaged, and may have been cut short: ${reason(error)}`);
  }
  for (const change of ["load", "leave"]) {
    subject.addEventListener(change, () => {
      dropAttachment("recording");
      dropFromAddress("frame");
    });
  }
}

function showLog(lines: string[], summary: Summary | undefined): void {
  const log = find("#log");
  if (log.textContent !== lines.join("\n")) {
    log.textContent = lines.join("\n");
    log.scrollTop = log.scrollHeight;
  }
  setText(find("#failure"), summary?.failure?.message ?? "");
}

await launch(init, openBench);
