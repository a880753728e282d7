/** Completion of keys and names, and the manual's line on the key under the pointer. */

import { keys } from "virtual:keys";
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { spellings } from "../../pkg/workshop.js";
import { html } from "../dom";
import { baseName } from "./stage-draft";

/** What the top of a file is called in the manual's tables. Any other file is an attack. */
const TOPS = new Map([
  ["stage.toml", "stage"],
  ["enemies.toml", "enemies"],
  ["rules.toml", "rules"],
]);

/** `openPath` gives the file's, or nothing if it is not TOML. */
export function keyHelp(openPath: () => string | undefined): Extension {
  function keysAt(state: EditorState, position: number): Record<string, string> {
    const path = openPath();
    if (path === undefined) return {};
    const table = tableAtEnd(state.sliceDoc(0, position));
    return keys[table ?? TOPS.get(baseName(path).toLowerCase()) ?? "attack"] ?? {};
  }

  function complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    if (line.includes("#")) return null;
    const [, key, typed = ""] = line.match(/(\w+)\s*=\s*(?:\[[^\]{]*)?"([\w-]*)$/) ?? [];
    if (key) {
      const options = spellings(key.toLowerCase()).map((label) => ({ label }));
      return { from: pos - typed.length, options };
    }
    const start = line.match(/(?:^|\{|\{.*,)\s*(\w*)$/)?.[1];
    if (start === undefined || (start === "" && !explicit)) return null;
    const options = Object.entries(keysAt(state, pos)).map(([label, info]) => ({
      label,
      info,
      apply: `${label} = `,
    }));
    return { from: pos - start.length, options };
  }

  const explain = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word || !/^\s*=/.test(state.sliceDoc(word.to, word.to + 20))) return null;
    const help = keysAt(state, word.from)[state.sliceDoc(word.from, word.to).toLowerCase()];
    if (typeof help !== "string") return null;
    const dom = html("p", { className: "key-help" }, help);
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  });
  return [autocompletion({ override: [complete], icons: false }), explain];
}

/** The last word of the name of the table that `text` ends in, if that is not the top one. */
function tableAtEnd(text: string): string | undefined {
  const code = text.replace(/"[^"\n]*"|'[^'\n]*'|#.*/g, "").toLowerCase();
  const open: (string | undefined)[] = [];
  let heading: string | undefined;
  const tokens = /^[ \t]*\[+([a-z_][\w.]*)\]+|(?:(\w+)\s*=\s*)?([[{])|[\]}]/gm;
  for (const [, name, key, opening] of code.matchAll(tokens)) {
    if (name) heading = name.split(".").at(-1);
    else if (opening) open.push(key ?? open.at(-1));
    else open.pop();
  }
  return open.at(-1) ?? heading;
}
