/** Files that the player brings. Each goes by what is in it, wherever it was dropped or chosen. */

import type { Game } from "../../pkg/kunlun.js";
import { type CartridgeLoader, isCartridge, RECORDING_MARK } from "../cartridges/loader";
import { find } from "../dom";
import { refusal } from "../fault";
import { onFileChosen, onFileDropped, readBytes, readText } from "../files";
import { showNotice } from "../notices";
import { say } from "../text/say";

type Open = (file: File) => Promise<void>;

export function connectOpening(
  game: Game,
  cartridges: CartridgeLoader,
  openReplay: Open,
  openSave: Open,
): void {
  /** A file that is none of them is refused by whichever was `expected`. */
  async function open(file: File, expected: Open): Promise<void> {
    try {
      const bytes = await readBytes(file);
      if (isCartridge(file, bytes)) await cartridges.openFile(file, bytes);
      else if (game.isReplay(bytes)) await openReplay(file);
      else if (RECORDING_MARK.test(await readText(file)))
        throw new Error(say("recordingOpensOnBench"));
      else if (/kunlun_save/i.test(await readText(file))) await openSave(file);
      else await expected(file);
    } catch (error) {
      showNotice(refusal(file, error));
    }
  }

  const openCartridge: Open = async (file) => cartridges.openFile(file, await readBytes(file));
  onFileChosen(find("#cartridge-file"), (file) => open(file, openCartridge));
  onFileChosen(find("#replay-file"), (file) => open(file, openReplay));
  onFileChosen(find("#save-file"), (file) => open(file, openSave));
  onFileDropped((file) => open(file, find("#saves").matches("[open]") ? openSave : openReplay));
}

/** Says how opening a file went: in the dialog for files, if one is open, or else as a notice. */
export function reportOpening(sentence: string, isFault: boolean): void {
  const verdict = document.querySelector("dialog[open] .verdict");
  if (verdict) {
    verdict.textContent = sentence;
    verdict.classList.toggle("fault", isFault);
  } else {
    showNotice(sentence, "file");
  }
}
