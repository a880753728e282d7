/** Sentences to the user, each shown until it is dismissed. */

import { find, html } from "./dom";
import { say } from "./text/say";

interface Remedy {
  label: string;
  act(): void;
}

/** A notice on some `topic` takes the place of the last on it. */
export function showNotice(sentence: string, topic: string = sentence, remedy?: Remedy): void {
  const dismiss = { label: say("dismiss"), act: (): void => notice.remove() };
  const buttons = (remedy ? [remedy, dismiss] : [dismiss]).map(({ label, act }) =>
    html("button", { onclick: act }, label),
  );
  const notice: HTMLElement = html("div", {}, html("p", {}, sentence), ...buttons);
  notice.dataset.topic = topic;
  clearNotice(topic);
  find("#notices").append(notice);
}

/** In a notice's place. Returns the function that says how far the work has come. */
export function showProgress(
  topic: string,
  onCancel: () => void,
): (words: string, share: number) => void {
  const [text, bar] = [html("p", { ariaLive: "off" }), html("progress", {})];
  const notice = html("div", {}, text, html("button", { onclick: onCancel }, "Cancel"), bar);
  notice.dataset.topic = topic;
  clearNotice(topic);
  find("#notices").append(notice);
  return (words, share) => {
    text.textContent = bar.ariaLabel = words;
    bar.value = share;
  };
}

export function clearNotice(topic: string): void {
  find("#notices")
    .querySelector(`[data-topic="${CSS.escape(topic)}"]`)
    ?.remove();
}
