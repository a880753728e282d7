/** The Bench: one run, on every handset. */

import init, { Workshop } from "../../pkg/workshop.js";
import { launch, showPanic } from "../crash";
import { find, returnKeysAfterUse, setText } from "../dom";
import { reason, refusal } from "../fault";
import { onFileChosen, onFileDropped, readBytes, readText } from "../files";
import { showNotice } from "../notices";
import { showBreakdown } from "../workshop/breakdown";
import { attachment, query, textAttachment } from "../workshop/link";
import { onShortcuts } from "../workshop/shortcuts";
import { publishStats } from "../workshop/stats";
import { Transport } from "../workshop/transport";
import { HandsetGrid } from "./grid";
import { connectHandOver } from "./hand-over";
import { OwnHandsets } from "./own-handsets";
import { Presses } from "./presses";
import { RunForm } from "./run-form";
import { Sweep } from "./sweep";

/** The slowest of the mid-size phones, beside a quick one and a large one. */
const FIRST_SHOWN = ["motorola-e398", "nokia-7610", "sony-ericsson-k800"] as const;
/** No text starts as a replay does. */
const REPLAY_MARK = 0x89;

function openBench(): void {
  const workshop = new Workshop(show, showPanic);
  const grid = new HandsetGrid(workshop, workshop.loadHandsets(showNotice));
  const form = new RunForm(workshop);
  const transport = new Transport(workshop);
  const sweep = new Sweep(workshop, grid, (frame) => transport.stopAt(frame));
  const presses = new Presses(workshop);
  const own = new OwnHandsets(grid);

  function show(): void {
    const state = workshop.state();
    const { profile } = grid.main;
    const [reading, summary] = [workshop.reading(profile.id), workshop.summary(profile.id)];
    grid.show(state);
    transport.show(state, profile.id, summary);
    presses.show(state, profile.id);
    sweep.showSoon();
    if (reading) showBreakdown(state, profile, reading, summary);
    find<HTMLButtonElement>("#save-replay").disabled = state.is_growing;
    find<HTMLButtonElement>("#copy-link").disabled = state.is_growing && !state.is_reproducible;
    setText(find("#basis-note"), profile.note);
    setText(find("#call"), state.is_ringing ? "Hang up" : "Incoming call");
  }

  function openReplay(file: Uint8Array): void {
    workshop.loadReplay(file);
    workshop.setPlaying(true);
    form.show();
  }

  async function openFile(file: File): Promise<void> {
    try {
      const bytes = await readBytes(file);
      if (bytes[0] === REPLAY_MARK || /\.kunlun$/i.test(file.name)) openReplay(bytes);
      else own.add(file.name, await readText(file));
    } catch (error) {
      showNotice(refusal(file, error), "file");
    }
  }

  function followLink(): void {
    const id = query.get("profile")?.trim().toLowerCase() || FIRST_SHOWN[0];
    const [handset, replay] = [textAttachment("handset"), attachment("replay")];
    if (handset) own.add(id, handset);
    else if (grid.profiles.has(id)) grid.makeMain(id);
    else showNotice(`The address asks for profile “${id.slice(0, 60)}”, which there is not.`);
    if (replay) openReplay(replay);
    if (query.has("frame")) transport.stopAt(Number(query.get("frame")) || 0);
  }

  const ring = (): void => workshop.setRinging(!workshop.state().is_ringing);
  find("#call").addEventListener("click", ring);
  onShortcuts({ KeyC: ring });
  find("#hitboxes").addEventListener("change", show);
  onFileChosen(find("#file"), openFile);
  onFileDropped(openFile);
  connectHandOver(workshop, grid, own);
  returnKeysAfterUse();
  publishStats(workshop, () => grid.main.profile.id);

  form.fill(query);
  form.start();
  for (const id of FIRST_SHOWN) grid.pinned.add(id);
  grid.makeMain(FIRST_SHOWN[0]);
  try {
    followLink();
  } catch (error) {
    showNotice(`This link is damaged, and may have been cut short: ${reason(error)}`);
  }
}

await launch(init, openBench);
