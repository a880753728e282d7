/** The text editor, which highlights TOML or XML and marks a fault in place. */

import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { find } from "../dom";
import type { Fault } from "../fault";

const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--mist)", fontStyle: "italic" },
  { tag: [tags.tagName, tags.atom, tags.bool], color: "var(--gold)" },
  { tag: [tags.propertyName, tags.attributeName], color: "var(--azurite)" },
  { tag: [tags.string, tags.attributeValue], color: "var(--malachite)" },
  { tag: tags.number, color: "#f2a7c3" },
  { tag: [tags.angleBracket, tags.processingInstruction, tags.documentMeta], color: "var(--mist)" },
]);
const [XML, TOML] = [xml(), StreamLanguage.define(toml)];

/** No TOML starts as XML does. */
export function isBulletML(text: string): boolean {
  return /^\s*</.test(text);
}

export class Editor {
  readonly #view = new EditorView({ parent: find("#editor") });
  readonly #language = new Compartment();
  readonly #extensions: Extension;

  /** `onEdit` hears only of the user's own changes. */
  constructor(onEdit: () => void) {
    this.#extensions = [
      basicSetup,
      lintGutter(),
      syntaxHighlighting(COLORS),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The pattern's source", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      EditorState.transactionExtender.of(({ docChanged, newDoc }) =>
        docChanged ? { effects: this.#language.reconfigure(languageOf(newDoc.toString())) } : null,
      ),
    ];
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Another document, with a history of its own. */
  open(doc: string): void {
    const extensions = [this.#extensions, this.#language.of(languageOf(doc))];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** Marks a fault's place, or clears the mark. */
  mark(fault: Fault | undefined): void {
    const { state } = this.#view;
    const marks: Diagnostic[] = [];
    if (fault?.line) {
      const { line, column = 1, cause: message } = fault;
      const { from: start, text } = state.doc.line(Math.min(line, state.doc.lines));
      const before = [...text].slice(0, column - 1).join("");
      const word = text.slice(before.length).match(/^\S*/)?.[0] ?? "";
      const from = start + before.length;
      marks.push({ from, to: from + word.length, severity: "error", message });
    }
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}

function languageOf(text: string): Extension {
  return isBulletML(text) ? XML : TOML;
}
