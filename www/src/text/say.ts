/** The page's words, in the player's language. */

import { en } from "./en";

export type Phrase = keyof typeof en;

export interface Translation {
  tag: string;
  phrases: Record<Phrase, string>;
  /** For what is written in the page itself and in the profiles, by its English. */
  markup: Record<string, string>;
}

export const ENGLISH: Translation = { tag: "en", phrases: en, markup: {} };

let current = ENGLISH;
/** Each text and attribute that has been translated, with its English. */
const originals = new Map<Node, string>();

export function say(phrase: Phrase, ...values: (string | number)[]): string {
  return current.phrases[phrase].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** Text that has no translation stays as it is. */
export function translate(english: string): string {
  const words = english.trim().replace(/\s+/g, " ");
  return Object.hasOwn(current.markup, words) ? ` ${current.markup[words]} ` : english;
}

export function setLanguage(translation: Translation): void {
  current = translation;
  document.documentElement.lang = translation.tag;
  for (const [node, english] of originals) node.nodeValue = english;
  originals.clear();
  for (const element of document.querySelectorAll("body *")) {
    const labels = ["title", "aria-label"].map((name) => element.getAttributeNode(name));
    for (const node of [...element.childNodes, ...labels]) {
      const english = node?.nodeValue;
      if (!english || translate(english) === english) continue;
      originals.set(node, english);
      node.nodeValue = translate(english);
    }
  }
}
