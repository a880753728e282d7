/** Sentences from the game to the user, each shown until it is dismissed. */

import { find } from "./dom";

export function showNotice(sentence: string): void {
  const notice = document.createElement("div");
  const text = document.createElement("p");
  const dismiss = document.createElement("button");

  text.textContent = sentence;
  dismiss.textContent = "Dismiss";
  dismiss.addEventListener("click", () => notice.remove());
  notice.append(text, dismiss);
  find("#notices").append(notice);
}
