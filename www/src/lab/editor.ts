/** The text editor, which highlights TOML or XML and marks faults in place. */

import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { Finding } from "../../pkg/workshop.js";
import { find } from "../dom";
import { keyHelp } from "./key-help";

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
  /** The draft's other files, each with its cursor and its history. */
  readonly #states = new Map<string, EditorState>();
  #path = "";

  /** `onEdit` hears only of the user's own changes. */
  constructor(onEdit: () => void) {
    this.#extensions = [
      basicSetup,
      lintGutter(),
      keyHelp(() => (isBulletML(this.text) ? undefined : this.#path)),
      syntaxHighlighting(COLORS),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The file's source", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      EditorState.transactionExtender.of(({ docChanged, newDoc }) =>
        docChanged ? { effects: this.#language.reconfigure(languageOf(newDoc.toString())) } : null,
      ),
    ];
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** One of the draft's files. A pattern has no `path`. */
  open(path: string, doc: string): void {
    this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    const kept = this.#states.get(path);
    const extensions = [this.#extensions, this.#language.of(languageOf(doc))];
    const isKept = kept && path && kept.doc.toString() === doc;
    this.#view.setState(isKept ? kept : EditorState.create({ doc, extensions }));
    this.#view.dispatch({ scrollIntoView: true });
  }

  /** Before another draft is opened. */
  forget(): void {
    this.#states.clear();
    this.#path = "";
  }

  mark(findings: Finding[]): void {
    const marks = findings
      .filter(({ line }) => line)
      .map((it) => ({
        ...this.#wordAt(it),
        severity: it.is_fault ? ("error" as const) : ("warning" as const),
        message: it.cause,
      }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  goTo(finding: Finding): void {
    const selection = { anchor: this.#wordAt(finding).from };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.#view.focus();
  }

  #wordAt({ line, column }: Finding): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from: start, text } = doc.line(Math.min(line ?? 1, doc.lines));
    const before = [...text].slice(0, (column ?? 1) - 1).join("");
    const word = text.slice(before.length).match(/^\S*/)?.[0] ?? "";
    return { from: start + before.length, to: start + before.length + word.length };
  }
}

function languageOf(text: string): Extension {
  return isBulletML(text) ? XML : TOML;
}
