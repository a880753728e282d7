/** Links that carry files. */

import { compress, decompress } from "../../pkg/workshop.js";
import { attached, linkTo, setAttached } from "../address";
import { fromBase64, toBase64 } from "../files";
import { showNotice } from "../notices";

/** After the name of a text that is compressed. The first release's links have theirs plain. */
const COMPRESSED = ".z";

export const query = new URLSearchParams(location.search);

/** The file called `name` in this page's link. Throws if the link was damaged. */
export function attachment(name: string): Uint8Array | undefined {
  const plain = attached(name);
  const compressed = attached(name + COMPRESSED);
  if (compressed === null) return plain ? fromBase64(plain) : undefined;
  const file = decompress(fromBase64(compressed));
  if (!file) throw new Error(`its ${name} is not whole`);
  return file;
}

export function textAttachment(name: string): string | undefined {
  const bytes = attachment(name);
  return bytes && new TextDecoder().decode(bytes);
}

/** For when the page's own copy changes, so that a reload does not bring back the old one. */
export function dropAttachment(name: string): void {
  setAttached(name);
  setAttached(name + COMPRESSED);
}

/**
 * Puts a link to this page in the address bar as well, since a clipboard can refuse. Files that
 * are not text are compressed already.
 */
export async function shareLink(
  parameters: Record<string, string>,
  files: Record<string, Uint8Array | string | undefined>,
): Promise<void> {
  const attachments = Object.entries(files).flatMap(([name, file]) => {
    if (typeof file !== "string") return file ? [[name, toBase64(file)]] : [];
    return [[name + COMPRESSED, toBase64(compress(new TextEncoder().encode(file)))]];
  });
  const link = linkTo(location.pathname, parameters, Object.fromEntries(attachments));
  history.replaceState(null, "", link);
  const fate = (await copy(link)) ? "is copied, and is" : "is";
  showNotice(`The link ${fate} in the address bar.`, "link");
}

/** Says whether the clipboard took it. */
export async function copy(link: URL): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link.href);
    return true;
  } catch {
    return false;
  }
}
