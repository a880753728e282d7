/** New and Rename. */

import { closeDialogs, openWith } from "../dialog";
import { find } from "../dom";
import { STAGES, startOf } from "./examples";
import type { Library } from "./library";
import type { Source } from "./source";
import { asOneStage, filesOf, folderOf, isRules, textOf } from "./stage-draft";

const STARTS = [
  { name: "barrage.toml", label: "A barrage", text: startOf(".toml") },
  { name: "pattern.xml", label: "BulletML", text: startOf(".xml") },
  ...STAGES.map((it, index) => (index ? { ...it, label: `A copy of ${it.label}` } : it)),
];

export function connectNaming(library: Library, source: Source): void {
  const choice = find<HTMLSelectElement>("#new-start");
  const name = find<HTMLInputElement>("#new-name");
  choice.append(...STARTS.map(({ label }) => new Option(label)));
  openWith(find("#new"), find("#new-dialog"), () => {
    name.value = "";
  });

  const create = (): void => {
    const start = STARTS[choice.selectedIndex];
    closeDialogs();
    if (start) library.add(...renamed(start.name, start.text, name.value));
  };
  find("#create").addEventListener("click", create);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    create();
  });
  find("#rename").addEventListener("click", () => {
    const typed = prompt("Rename it to:", library.name.replace(/\.\w+$/, ""));
    if (typed?.trim()) library.rename(...renamed(library.name, source.text, typed));
  });
}

/** The ending stays, and a lone stage's folder takes the name too. */
function renamed(name: string, text: string, typed: string): [string, string] {
  const stem = typed.trim().replace(/\.(toml|xml|stages)$/i, "");
  if (!stem) return [name, text];
  const files = filesOf(text);
  const folders = new Set(
    files?.filter(([path]) => !isRules(path)).map(([path]) => folderOf(path)),
  );
  const ending = name.match(/\.\w+$/)?.[0] ?? "";
  return [stem + ending, files && folders.size === 1 ? textOf(asOneStage(stem, files)) : text];
}
