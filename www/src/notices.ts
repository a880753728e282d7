/** Sentences from the game to the user, each shown until it is dismissed. */

import { find, html } from "./dom";

export function showNotice(sentence: string): void {
  const dismiss = html("button", { onclick: () => notice.remove() }, "Dismiss");
  const notice: HTMLElement = html("div", {}, html("p", {}, sentence), dismiss);
  find("#notices").append(notice);
}
