/** What a tester gives to someone else: a picture, a GIF, the run as a file, or a link. */

import { find } from "../dom";
import { download } from "../files";
import { shareLink } from "../workshop/link";
import { isOwn } from "../workshop/stored-handsets";
import type { HandsetGrid } from "./grid";
import type { Subject } from "./subject";

export function connectHandOver(subject: Subject, grid: HandsetGrid): void {
  function nameOfRun(): string {
    const fight = subject.kunlun?.fight();
    return fight ? `${fight.scene}-${fight.difficulty}` : (subject.cartridge?.title ?? "");
  }

  function nameOfFrame(): string {
    return `${nameOfRun()}-${grid.main.profile.id}-${subject.playback.state().frame}`;
  }

  /** The parameters and the files that make the run again. */
  function linkToRun(): Parameters<typeof shareLink> {
    const { kunlun, cartridge } = subject;
    if (cartridge)
      return [{ cartridge: cartridge.id }, { recording: cartridge.workshop.recording() }];
    const fight = kunlun?.fight();
    if (!fight?.is_reproducible) return [{}, { replay: kunlun?.replayFile() }];
    const { scene, difficulty, rider, seed } = fight;
    return [
      { scene, difficulty, rider, seed: String(seed), driver: subject.playback.state().driver },
      { stages: subject.pack },
    ];
  }

  find("#save-png").addEventListener("click", () => {
    const name = `${nameOfFrame()}.png`;
    grid.main.canvas.toBlob((picture) => picture && download(name, picture));
  });
  find("#save-gif").addEventListener("click", () => {
    download(`${nameOfFrame()}.gif`, subject.playback.gif() ?? "");
  });
  find("#save-replay").addEventListener("click", () => {
    download(`${nameOfRun()}.kunlun`, subject.kunlun?.replayFile() ?? "");
  });
  find("#save-recording").addEventListener("click", () => {
    download(`${nameOfRun()}-keys.toml`, subject.cartridge?.workshop.recording() ?? "");
  });
  find("#copy-link").addEventListener("click", () => {
    const { id, text } = grid.main.profile;
    const [parameters, files] = linkToRun();
    shareLink(
      { ...parameters, profile: id, frame: String(subject.playback.state().frame) },
      { ...files, handset: isOwn(id) ? text : undefined },
    );
  });
}
