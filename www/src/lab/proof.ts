/** The panel that proves a draft's stages fair, as `kunlun fair` does. */

import type { Listing, ProofFailure, ProofReport } from "../../pkg/workshop.js";
import { find, html, setText } from "../dom";
import { download } from "../files";

const UNPROVED = "Is there a way through, and nowhere to park?";

export class ProofPanel {
  readonly #onWatch: (failure: ProofFailure) => void;
  #files: Listing | undefined;
  #worker: Worker | undefined;

  constructor(onWatch: (failure: ProofFailure) => void) {
    this.#onWatch = onWatch;
    find("#prove").addEventListener("click", () => this.#start());
  }

  /** Whatever it said was of other files. There are none to prove while they are faulty. */
  offer(files: Listing | undefined): void {
    if (files && files === this.#files) return;
    this.#files = files;
    this.#reset(UNPROVED);
    find<HTMLButtonElement>("#prove").disabled = !files;
  }

  #reset(words: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    setText(find("#proof-verdict"), words);
    find("#proof-verdict").className = "note";
    find("#proof-results").replaceChildren();
  }

  #start(): void {
    this.#reset("Proving…");
    const worker = new Worker(new URL("./proof-worker.ts", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<number | ProofReport>) => {
      if (worker !== this.#worker) return;
      if (typeof data === "number")
        setText(find("#proof-verdict"), `Proving… ${Math.floor(data * 100)}%`);
      else this.#show(data);
    };
    worker.onerror = () => this.#reset("The proof could not be run. Check your connection.");
    worker.postMessage(this.#files);
  }

  #show({ verdict, failures, novice_hits }: ProofReport): void {
    this.#reset(verdict);
    find("#proof-verdict").className = failures.length > 0 ? "fault" : "fair";
    const hits = novice_hits.map(([stage, means]) => {
      const figures = means.map((it) => it.toFixed(1)).join(", ");
      return html(
        "li",
        { className: "note" },
        `The novice's hits in ${stage}, easy to original: ${figures}`,
      );
    });
    find("#proof-results").replaceChildren(...failures.map((it) => this.#item(it)), ...hits);
  }

  #item(failure: ProofFailure): HTMLElement {
    const save = (): void => download(failure.file_name, Uint8Array.from(failure.replay));
    return html(
      "li",
      {},
      `${failure.words}. `,
      html("button", { className: "link", onclick: () => this.#onWatch(failure) }, "Watch it"),
      " · ",
      html("button", { className: "link", onclick: save }, "Save its replay"),
    );
  }
}
