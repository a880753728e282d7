/** Sentences to the user, each shown until it is dismissed. */

import { find, html } from "./dom";

/** A notice on some `topic` takes the place of the last on it. */
export function showNotice(sentence: string, topic: string = sentence): void {
  const dismiss = html("button", { onclick: () => notice.remove() }, "Dismiss");
  const notice: HTMLElement = html("div", {}, html("p", {}, sentence), dismiss);
  notice.dataset.topic = topic;
  const notices = find("#notices");
  notices.querySelector(`[data-topic="${CSS.escape(topic)}"]`)?.remove();
  notices.append(notice);
}
