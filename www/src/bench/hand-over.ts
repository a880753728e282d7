/** What a tester gives to someone else: a picture, a GIF, each frame's cost, the run as a file, or a link. */

import type { PlaybackState } from "../../pkg/workshop.js";
import { find } from "../dom";
import { reason } from "../fault";
import { download } from "../files";
import { readLevers } from "../handset/levers";
import { showNotice } from "../notices";
import { shareLink } from "../workshop/link";
import { isOwn } from "../workshop/stored-handsets";
import { linkOf } from "./bench-link";
import type { HandsetGrid } from "./grid";
import { type Order, runJob } from "./jobs";
import type { Subject } from "./subject";

/** Four seconds. */
const GIF_FRAMES = 100;

/** Returns the function that disables each button while what it would hand over is not there yet. */
export function connectHandOver(
  subject: Subject,
  grid: HandsetGrid,
): (state: PlaybackState, isSeeking: boolean) => void {
  function nameOfRun(): string {
    const fight = subject.kunlun?.fight();
    return fight ? `${fight.scene}-${fight.difficulty}` : (subject.cartridge?.title ?? "");
  }

  function nameOfFrame(): string {
    return `${nameOfRun()}-${grid.main.profile.id}-${subject.playback.state().frame}`;
  }

  find("#save-png").addEventListener("click", () => {
    const name = `${nameOfFrame()}.png`;
    grid.main.canvas.toBlob((picture) => picture && download(name, picture));
  });
  find("#save-gif").addEventListener("click", () => {
    const { frame, frames } = subject.playback.state();
    const last = Math.min(endOfGif(frame), frames);
    const first = Math.max(last - GIF_FRAMES + 1, 0);
    const showsOverdraw = find<HTMLInputElement>("#overdraw").checked;
    save(`${nameOfFrame()}.gif`, {
      run: subject.run,
      method: "gif",
      args: [grid.main.profile, readLevers(), showsOverdraw, first, last],
    });
  });
  find("#save-csv").addEventListener("click", () => {
    const { profile } = grid.main;
    save(`${nameOfRun()}-${profile.id}.csv`, {
      run: subject.run,
      method: "frameTable",
      args: [profile, readLevers()],
    });
  });
  find("#save-replay").addEventListener("click", () => {
    download(`${nameOfRun()}.kunlun`, subject.kunlun?.replayFile() ?? "");
  });
  find("#save-recording").addEventListener("click", () => {
    download(`${nameOfRun()}-keys.toml`, subject.cartridge?.workshop.recording() ?? "");
  });
  find("#copy-link").addEventListener("click", () => {
    const { id, text } = grid.main.profile;
    const { parameters, ...files } = linkOf(subject, id);
    const stages = parameters.scene ? subject.pack : undefined;
    shareLink(parameters, { ...files, stages, handset: isOwn(id) ? text : undefined });
  });

  return ({ frame, frames, is_growing }, isSeeking) => {
    const waits = {
      "#save-png": isSeeking,
      "#save-gif": isSeeking || (is_growing && frames < endOfGif(frame)),
      "#save-csv": is_growing,
      "#save-replay": is_growing,
      "#copy-link": isSeeking || (is_growing && !subject.kunlun?.fight().is_reproducible),
    };
    for (const [id, mustWait] of Object.entries(waits))
      find<HTMLButtonElement>(id).disabled = mustWait;
  };
}

function endOfGif(frame: number): number {
  return Math.max(frame + GIF_FRAMES / 2, GIF_FRAMES);
}

async function save(name: string, order: Order<"gif"> | Order<"frameTable">): Promise<void> {
  try {
    const done = await runJob<"gif" | "frameTable">(`Making ${name}`, order);
    if (done) download(name, done.result);
  } catch (error) {
    showNotice(`${name} was not made: ${reason(error)}.`);
  }
}
