/** The packs of stages that have been played in this browser. */

import { fromBase64, toBase64 } from "../files";

/** Followed by a pack's id. The value is its title, a line break, and its bytes. */
const KEPT = "kunlun.stages.";
/** Likewise, and then by the names of its save and its stored runs. */
const PLAYED = "kunlun.played.";

export interface PackLabel {
  id: string;
  title: string;
}

/** By title. Versions of one stage are told apart by their ids. */
export function keptPacks(): PackLabel[] {
  const labels = keys(KEPT).map((key) => ({
    id: key.slice(KEPT.length),
    title: localStorage.getItem(key)?.split("\n", 1)[0] ?? "",
  }));
  const distinct = labels.map(({ id, title }) => {
    const isShared = labels.some((it) => it.title === title && it.id !== id);
    return { id, title: isShared ? `${title} (${id.slice(0, 4)})` : title };
  });
  return distinct.sort((a, b) => a.title.localeCompare(b.title));
}

export function keptPack(id: string): Uint8Array {
  return fromBase64(localStorage.getItem(KEPT + id)?.split("\n")[1] ?? "");
}

/** Says whether storage took it. */
export function keepPack({ id, title }: PackLabel, pack: Uint8Array): boolean {
  try {
    localStorage.setItem(KEPT + id, `${title}\n${toBase64(pack)}`);
    return true;
  } catch {
    return false;
  }
}

/** With its scores. */
export function removePack(id: string): void {
  for (const key of [...keys(KEPT + id), ...keys(PLAYED + id)]) localStorage.removeItem(key);
}

function keys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
