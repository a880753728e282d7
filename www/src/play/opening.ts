/** Files that the player brings. Each goes by what is in it, wherever it was dropped or chosen. */

import type { CartridgeLoader } from "../cartridges/loader";
import { find } from "../dom";
import { refusal } from "../fault";
import { type BroughtFile, onFileChosen, onFileDropped, readFile } from "../files";
import { showNotice } from "../notices";
import { say } from "../text/say";
import { playPack } from "./games";
import type { Module } from "./module";

export type Open = (file: BroughtFile) => unknown;

export function connectOpening(
  { fileKind, pack }: Module,
  cartridges: CartridgeLoader,
  openReplay: Open,
  openSave: Open,
): void {
  const openCartridge: Open = (file) => cartridges.openFile(file);

  /** A file of no known kind is refused by whichever was `expected`. */
  async function open(chosen: File, expected: Open): Promise<void> {
    try {
      const file = await readFile(chosen, fileKind);
      if (file.kind === "cartridge") await openCartridge(file);
      else if (file.kind === "replay") openReplay(file);
      else if (file.kind === "pack") await openPack(file);
      else if (file.kind === "save" && pack) throw new Error(say("saveIsKunluns"));
      else if (file.kind === "save") openSave(file);
      else if (file.kind === "unclear" || file.kind === "foreign") await expected(file);
      else throw new Error(file.elsewhere);
    } catch (error) {
      reportOpening(refusal(chosen, error), true);
    }
  }

  onFileChosen(find("#cartridge-file"), (file) => open(file, openCartridge));
  onFileChosen(find("#replay-file"), (file) => open(file, openReplay));
  onFileChosen(find("#save-file"), (file) => open(file, openSave));
  onFileDropped((file) => open(file, find("#saves").matches("[open]") ? openSave : openReplay));
}

async function openPack({ bytes }: BroughtFile): Promise<void> {
  const { checkPack } = await import("./pack-module");
  await checkPack(bytes);
  playPack(bytes);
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
