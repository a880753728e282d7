/** The dialog that takes the save out of the browser, and brings one in. */

import type { Session } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find } from "../dom";
import { download, onFileChosen, readText, refusal } from "../files";

export function connectSaves(session: Session, onImport: () => void): void {
  const verdict = find("#save-verdict");

  function say(sentence: string, isFault = false): void {
    verdict.textContent = sentence;
    verdict.classList.toggle("fault", isFault);
  }

  openWith(find("#show-saves"), find("#saves"), () => say(""));
  find("#export-save").addEventListener("click", () => {
    download("kunlun-save.toml", session.exportSave());
  });
  onFileChosen(find("#save-file"), async (file) => {
    try {
      session.importSave(await readText(file));
      onImport();
      say(`Imported ${file.name}.`);
    } catch (error) {
      say(`${refusal(file, error)} Nothing has changed.`, true);
    }
  });
}
