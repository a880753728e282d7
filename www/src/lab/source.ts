/** What is being edited: one pattern, or the files of some stages with a tab for each. */

import type { Finding, Listing } from "../../pkg/workshop.js";
import { find, html } from "../dom";
import { showNotice } from "../notices";
import { Editor } from "./editor";
import { startOf } from "./examples";
import { baseName, filesOf, folderOf, isRules, textOf } from "./stage-draft";

/** Within a folder, these come before the attacks. */
const FIRST_FILES = ["stage.toml", "enemies.toml"];

export class Source {
  readonly #editor: Editor;
  readonly #onEdit: () => void;
  /** Nothing, for a pattern. */
  #files: Listing | undefined;
  /** That of the file in the editor. */
  #path = "";
  #findings: Finding[] = [];

  /** `onEdit` hears only of the user's own changes. */
  constructor(onEdit: () => void) {
    this.#onEdit = onEdit;
    this.#editor = new Editor(() => {
      this.#files = this.#files?.map((it) =>
        it[0] === this.#path ? [it[0], this.#editor.text] : it,
      );
      onEdit();
    });
    find("#add-file").addEventListener("click", () => {
      const path = this.#askForPath(
        "Name the new file. An attack ends in .toml, and BulletML in .xml:",
      );
      if (path) this.#change([...(this.#files ?? []), [path, startOf(path)]], path);
    });
    find("#rename-file").addEventListener("click", () => {
      const path = this.#askForPath("Rename this file to:", baseName(this.#path));
      if (path) this.#change([...this.#others(), [path, this.#editor.text]], path);
    });
    find("#remove-file").addEventListener("click", () => {
      if (confirm(`Remove ${baseName(this.#path)} from this draft?`)) this.#change(this.#others());
    });
  }

  /** As the library keeps it. */
  get text(): string {
    return this.#files ? textOf(this.#files) : this.#editor.text;
  }

  get files(): Listing | undefined {
    return this.#files;
  }

  open(text: string): void {
    this.#files = filesOf(text)?.sort(inOrder);
    this.#findings = [];
    this.#editor.forget();
    find("#files").hidden = !this.#files;
    if (this.#files) this.#show(this.#files[0]?.[0] ?? "");
    else this.#editor.open("", text);
  }

  mark(findings: Finding[]): void {
    this.#findings = findings;
    this.#editor.mark(findings.filter((it) => !this.#files || isIn(it, this.#path)));
    const tabs = this.#files?.map(([path]) => this.#tab(path)) ?? [];
    const hadFocus = find("#file-tabs").contains(document.activeElement);
    find("#file-tabs").replaceChildren(...tabs);
    if (hadFocus) tabs.find((it) => it.ariaPressed === "true")?.focus();
  }

  goTo(finding: Finding): void {
    const [path] = this.#files?.find(([it]) => isIn(finding, it)) ?? [];
    if (path) this.#show(path);
    this.#editor.goTo(finding);
  }

  /** With its folder only where there are several. */
  labelOf(path: string): string {
    const folders = new Set(this.#files?.map(([it]) => folderOf(it)).filter(Boolean));
    return folders.size > 1 ? path : baseName(path);
  }

  #tab(path: string): HTMLElement {
    const isFaulty = this.#findings.some((it) => it.is_fault && isIn(it, path));
    const label = this.labelOf(path) + (isFaulty ? " !" : "");
    const className = isFaulty ? "fault" : "";
    const ariaPressed = String(path === this.#path);
    return html("button", { className, ariaPressed, onclick: () => this.#show(path) }, label);
  }

  #show(path: string): void {
    this.#path = path;
    this.#editor.open(path, this.#files?.find(([it]) => it === path)?.[1] ?? "");
    find<HTMLButtonElement>("#remove-file").disabled = this.#others().length === 0;
    this.mark(this.#findings);
  }

  #others(): Listing {
    return this.#files?.filter(([it]) => it !== this.#path) ?? [];
  }

  #change(files: Listing, shown?: string): void {
    this.#files = files.sort(inOrder);
    this.#show(shown ?? files[0]?.[0] ?? "");
    this.#onEdit();
  }

  /** It is beside the open file, unless it has a folder of its own. */
  #askForPath(question: string, suggestion = ""): string | undefined {
    const typed = prompt(question, suggestion)?.trim();
    if (!typed || typed === suggestion) return undefined;
    const name = /\.(toml|xml)$/i.test(typed) ? typed : `${typed}.toml`;
    const folder = folderOf(this.#path) || folderOf(this.#files?.[0]?.[0] ?? "");
    const path = isRules(name) || name.includes("/") ? name : folder + name;
    if (!this.#files?.some(([it]) => it.toLowerCase() === path.toLowerCase())) return path;
    showNotice(`This draft already has ${name}.`, "file");
    return undefined;
  }
}

function isIn({ file }: Finding, path: string): boolean {
  return file?.toLowerCase() === path.toLowerCase();
}

function inOrder([a]: Listing[number], [b]: Listing[number]): number {
  const key = (path: string): string => {
    const place = FIRST_FILES.indexOf(baseName(path).toLowerCase());
    return `${folderOf(path) || "z"}${place < 0 ? FIRST_FILES.length : place} ${baseName(path)}`;
  };
  return key(a).localeCompare(key(b), "en", { numeric: true });
}
