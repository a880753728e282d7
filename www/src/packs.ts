/** A pack of stages in an address, from which each page can open it. */

import { attached, linkTo, setAttached } from "./address";
import { fromBase64, toBase64 } from "./files";

const NAME = "stages";

export function hasAddressedPack(): boolean {
  return attached(NAME) !== null;
}

/** Throws if the address was damaged. */
export function addressedPack(): Uint8Array {
  return fromBase64(attached(NAME) ?? "");
}

export function linkToPack(page: string, pack: Uint8Array): URL {
  return linkTo(page, {}, { [NAME]: toBase64(pack) });
}

/** Keeps the address, and the links between the Play page and the Bench, on the one that is open. */
export function followPack(pack: Uint8Array | undefined): void {
  const text = pack && toBase64(pack);
  setAttached(NAME, text);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.takes-game")) {
    link.hash = text ? `${NAME}=${text}` : "";
  }
}
