/** The dialog that takes the save out of the browser, and brings one in. */

import type { Game } from "../../pkg/kunlun.js";
import { openWith } from "../dialog";
import { find } from "../dom";
import { refusal } from "../fault";
import { download } from "../files";
import { say } from "../text/say";
import { type Open, reportOpening } from "./opening";

/** Returns the function that imports a file. */
export function connectSaves(game: Game, onImport: () => void): Open {
  openWith(find("#show-saves"), find("#saves"), () => find("#save-verdict").replaceChildren());
  find("#export-save").addEventListener("click", () => {
    download("kunlun-save.toml", game.exportSave());
  });

  return (file) => {
    try {
      const dropped = game.importSave(file.text);
      onImport();
      const phrase = (["imported", "importedButOne"] as const)[dropped] ?? "importedButSome";
      reportOpening(say(phrase, file.name, dropped), false);
    } catch (error) {
      reportOpening(say("notImported", refusal(file, error)), true);
    }
  };
}
