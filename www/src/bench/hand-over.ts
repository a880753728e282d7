/** What a tester gives to someone else: a picture, a GIF, the replay, or a link. */

import type { Workshop } from "../../pkg/workshop.js";
import { find } from "../dom";
import { download } from "../files";
import { shareLink } from "../workshop/link";
import type { HandsetGrid } from "./grid";
import type { OwnHandsets } from "./own-handsets";

export function connectHandOver(workshop: Workshop, grid: HandsetGrid, own: OwnHandsets): void {
  function nameOfFrame(): string {
    const { scene, difficulty, frame } = workshop.state();
    return `${scene}-${difficulty}-${grid.main.profile.id}-${frame}`;
  }

  find("#save-png").addEventListener("click", () => {
    const name = `${nameOfFrame()}.png`;
    grid.main.canvas.toBlob((picture) => picture && download(name, picture));
  });
  find("#save-gif").addEventListener("click", () => {
    download(`${nameOfFrame()}.gif`, workshop.gif() ?? "");
  });
  find("#save-replay").addEventListener("click", () => {
    const { scene, difficulty } = workshop.state();
    download(`${scene}-${difficulty}.kunlun`, workshop.replayFile());
  });
  find("#copy-link").addEventListener("click", () => {
    const { scene, difficulty, seed, driver, frame, is_reproducible } = workshop.state();
    const { id, text } = grid.main.profile;
    const run = is_reproducible && { scene, difficulty, seed: String(seed), driver };
    shareLink(
      { ...run, profile: id, frame: String(frame) },
      {
        replay: run ? undefined : workshop.replayFile(),
        handset: own.isOwn(id) ? text : undefined,
      },
    );
  });
}
