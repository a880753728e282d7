/** The user's own handsets, as this browser keeps them. The Play page reads them too. */

import { OWN } from "../catalogue/catalogue";
import { StoredTexts } from "./stored-texts";

export const storedHandsets = new StoredTexts("kunlun.handset.");

export function isOwn(id: string): boolean {
  return id.startsWith(OWN);
}

/** For a handset from a file or a link called `name`, beside any other of that name. */
export function idFor(name: string, text: string): string {
  const stem = name
    .toLowerCase()
    .replace(/^own-|\.toml$/g, "")
    .replace(/[^a-z0-9]+/g, "-");
  return storedHandsets.nameFor(OWN + stem.slice(0, 40), text);
}
