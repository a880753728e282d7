/** The replays dialog: this visit's runs, and files from elsewhere. */

import type { Game, Recording } from "../../pkg/kunlun.js";
import { closeDialogs, openWith } from "../dialog";
import { find, html } from "../dom";
import { refusal } from "../fault";
import { download } from "../files";
import { showNotice } from "../notices";
import { say } from "../text/say";
import { type Open, reportOpening } from "./opening";

/** Returns the function that opens a file. */
export function connectReplays(game: Game, onWatch: () => void): Open {
  function watch(file: Uint8Array): void {
    game.watch(file);
    onWatch();
    closeDialogs();
  }

  function row(recording: Recording, index: number): HTMLElement {
    const { scene, name, difficulty, level, seconds, outcome, score } = recording;
    const file = (): Uint8Array => game.replayFile(index) ?? new Uint8Array();
    const save = (): void => download(`${scene}-${difficulty}.kunlun`, file());
    const lines = [
      say("points", outcome, score.toLocaleString("en")),
      `${level.toLowerCase()} · ${duration(seconds)}`,
    ];
    return html(
      "li",
      {},
      html("p", {}, name, ...lines.map((line) => html("small", {}, line))),
      html("button", { onclick: () => watch(file()) }, say("watch")),
      html("button", { onclick: save }, say("download")),
    );
  }

  openWith(find("#show-replays"), find("#replays"), () => {
    find("#replay-fault").replaceChildren();
    find("#recordings").dataset.empty = say("noRuns");
    find("#recordings").replaceChildren(...game.recordings().map(row));
  });

  return (file) => {
    try {
      watch(file.bytes);
    } catch (error) {
      reportOpening(refusal(file, error), true);
    }
  };
}

/** Copies a daily run's result, if the player has asked, and offers the replay that bears it out. */
export async function share(game: Game): Promise<void> {
  const line = game.takeShared();
  const replay = line && game.replayFile(0);
  if (!replay) return;
  const remedy = { label: say("saveReplay"), act: (): void => download("daily.kunlun", replay) };
  showNotice(line, "share", remedy);
  try {
    await navigator.clipboard.writeText(line);
    showNotice(say("copied", line), "share", remedy);
  } catch (error) {
    console.warn("The result is on the page, but could not be copied:", error);
  }
}

function duration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
