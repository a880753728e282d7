/** The replays dialog: this visit's runs, and files from elsewhere. */

import type { Recording, Session } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find, html } from "../dom";
import { download, onFileChosen, onFileDropped, readBytes, refusal } from "../files";
import { showNotice } from "../notices";

const FRAMES_PER_SECOND = 25;

export function connectReplays(session: Session): void {
  const dialog = find<HTMLDialogElement>("#replays");
  const fault = find("#replay-fault");

  function watch(file: Uint8Array): void {
    session.watch(file);
    for (const open of document.querySelectorAll("dialog")) open.close();
  }

  async function open(file: File): Promise<void> {
    try {
      watch(await readBytes(file));
    } catch (error) {
      const sentence = refusal(file, error);
      if (dialog.open) fault.textContent = sentence;
      else showNotice(sentence);
    }
  }

  function row(recording: Recording, index: number): HTMLElement {
    const { scene, name, difficulty, frames } = recording;
    const file = (): Uint8Array => session.replayFile(index) ?? new Uint8Array();
    const save = (): void => download(`${scene}-${difficulty}.kunlun`, file());
    return html(
      "li",
      {},
      html("p", {}, name, html("small", {}, `${difficulty} · ${duration(frames)}`)),
      html("button", { onclick: () => watch(file()) }, "Watch"),
      html("button", { onclick: save }, "Download"),
    );
  }

  openWith(find("#show-replays"), dialog, () => {
    fault.textContent = "";
    find("#recordings").replaceChildren(...session.recordings().map(row));
  });
  onFileChosen(find<HTMLInputElement>("#replay-file"), open);
  onFileDropped(open);
}

function duration(frames: number): string {
  const seconds = Math.round(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
