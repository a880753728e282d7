/** The Bench: one run, on every handset. */

import init, { fileKind, type Summary, Workshop } from "../../pkg/workshop.js";
import { addressedCartridge } from "../cartridges/loader";
import { findPhone } from "../catalogue/catalogue";
import { launch, showPanic } from "../crash";
import { find, returnKeysAfterUse, setText } from "../dom";
import { reason, refusal } from "../fault";
import { onFileChosen, onFileDropped, readFile } from "../files";
import { readLevers, showLevers } from "../handset/levers";
import { clearNotice, showNotice } from "../notices";
import { addressedPack, hasAddressedPack } from "../packs";
import { Breakdown, showPool } from "../workshop/breakdown";
import { attachment, query, textAttachment } from "../workshop/link";
import { showMemory } from "../workshop/memory";
import { onShortcuts } from "../workshop/shortcuts";
import { statsOf } from "../workshop/stats";
import { Transport } from "../workshop/transport";
import { type BenchLink, dropAddressedRun, keepOnLeaving, takeKeptLink } from "./bench-link";
import { HandsetGrid } from "./grid";
import { connectHandOver } from "./hand-over";
import { OwnHandsets } from "./own-handsets";
import { Presses } from "./presses";
import { RunForm } from "./run-form";
import { Subject } from "./subject";
import { Sweep } from "./sweep";

/** The slowest of the mid-size phones, beside a quick one and a large one. */
const FIRST_SHOWN = ["motorola-e398", "nokia-7610", "sony-ericsson-k800"] as const;

async function openBench(): Promise<void> {
  const kept = takeKeptLink();
  const workshop = new Workshop(show, showPanic);
  const subject = new Subject(workshop, show);
  const grid = new HandsetGrid(subject, workshop.loadHandsets(showNotice));
  const form = new RunForm(subject, workshop);
  const transport = new Transport(() => subject.playback);
  const sweep = new Sweep(subject, grid, (frame) => transport.stopAt(frame));
  const presses = new Presses();
  const own = new OwnHandsets(grid);
  const breakdown = new Breakdown();
  const showHandOver = connectHandOver(subject, grid);
  /** The run's, as of when the address was last brought into line with it. */
  let addressedRevision: string | undefined;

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
    if (reading) breakdown.show(state, profile, reading);
    showMemory(playback, state, profile, summary);
    if (fight) showPool(fight);
    if (cartridge) showLog(cartridge.workshop.log(profile.id), summary);
    showHandOver(state, transport.isSeeking(playback.state()));
    form.showDriver(state.driver);
    if (addressedRevision !== undefined && addressedRevision !== subject.revision) {
      addressedRevision = subject.revision;
      dropAddressedRun();
    }
    setText(find("#basis-note"), profile.note);
    setText(find("#call"), state.is_ringing ? "Hang up" : "Incoming call");
  }

  /** Says whether it was waited for. */
  async function openReplay(file: Uint8Array): Promise<boolean> {
    if (!(await subject.loadReplay(file))) return false;
    workshop.setPlaying(true);
    form.show();
    return true;
  }

  function openPack(file: Uint8Array): void {
    subject.offerStages(file);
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
      else if (kind === "replay") await openReplay(bytes);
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

  async function openHandset(parameters: URLSearchParams): Promise<void> {
    const read = (name: string): string => parameters.get(name)?.trim().toLowerCase() ?? "";
    const levers = {
      detail: read("detail"),
      paint_every: Number(read("paint_every")),
      is_turned: read("turned") === "1",
    };
    showLevers(levers);
    for (const name of ["detail", "paint_every"] as const) {
      if (readLevers()[name] !== levers[name])
        showNotice(
          `The address asks for ${name} “${read(name).slice(0, 60)}”, which there is not.`,
        );
    }
    if (Object.values(readLevers()).some(Boolean)) grid.followLevers();

    const id = read("profile") || FIRST_SHOWN[0];
    const handset = kept ? undefined : textAttachment("handset");
    if (handset) return own.add(id, handset);
    const phone = grid.profiles.get(id) ?? (await findPhone(id));
    if (phone) grid.choose(phone);
  }

  async function openRun(
    parameters: URLSearchParams,
    { replay, recording }: Omit<BenchLink, "parameters">,
  ): Promise<void> {
    const takePlace = (): void => {
      if (parameters.has("frame")) transport.stopAt(Number(parameters.get("frame")) || 0);
      if (parameters.get("driver") === "person") subject.playback.handTo("person");
    };
    if (replay && !(await openReplay(replay))) return;
    if (addressedCartridge) await subject.loader.open(addressedCartridge);
    if (recording)
      openRecording(kept ? "Your last run" : "This link's recording", recording, takePlace);
    else takePlace();
    const namesRun = replay || recording || addressedCartridge || parameters.has("scene");
    if (parameters.has("frame") && parameters.has("profile") && !namesRun) {
      showNotice(
        "This link names no run. If it had a part after a #, that has been lost: ask for all of it.",
      );
    }
  }

  const ring = (): void => subject.playback.setRinging(!subject.playback.state().is_ringing);
  find("#call").addEventListener("click", ring);
  onShortcuts({ KeyC: ring });
  find("#hitboxes").addEventListener("change", show);
  subject.addEventListener("load", () => presses.clear());
  subject.addEventListener("arrive", () => transport.applySpeed());
  onFileChosen(find("#file"), openFile);
  onFileDropped(openFile);
  returnKeysAfterUse();
  window.kunlun = {
    stats: () => statsOf(subject.playback, grid.main.profile.id, subject.kunlun?.fight()),
  };

  try {
    if (hasAddressedPack()) subject.offerStages(addressedPack());
  } catch (error) {
    showNotice(`The link's stages were not opened: ${reason(error)}.`);
  }
  const parameters = kept ? new URLSearchParams(kept.parameters) : query;
  form.fill(parameters);
  form.start();
  for (const id of FIRST_SHOWN) grid.pinned.add(id);
  grid.makeMain(FIRST_SHOWN[0]);
  try {
    await openHandset(parameters);
    await openRun(
      parameters,
      kept ?? { replay: attachment("replay"), recording: textAttachment("recording") },
    );
  } catch (error) {
    showNotice(`This link is damaged, and may have been cut short: ${reason(error)}`);
  }
  addressedRevision = subject.revision;
  keepOnLeaving(subject, () => grid.main.profile.id);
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
