/** Links that carry files. These go after the `#`, which no server sees or limits. */

import { fromBase64, toBase64 } from "../files";
import { showNotice } from "../notices";

export const query = new URLSearchParams(location.search);
const fragment = new URLSearchParams(location.hash.slice(1));

/** The file called `name` in this page's link. Throws if the link was damaged. */
export function attachment(name: string): Uint8Array | undefined {
  const text = fragment.get(name);
  return text ? fromBase64(text) : undefined;
}

export function textAttachment(name: string): string | undefined {
  const bytes = attachment(name);
  return bytes && new TextDecoder().decode(bytes);
}

/** For when the page's own copy changes, so that a reload does not bring back the old one. */
export function dropAttachment(name: string): void {
  const attached = new URLSearchParams(location.hash.slice(1));
  if (!attached.has(name)) return;
  attached.delete(name);
  const address = new URL(location.href);
  address.hash = String(attached);
  history.replaceState(null, "", address);
}

/** Puts the link in the address bar as well, since a clipboard can refuse. */
export async function shareLink(
  parameters: Record<string, string>,
  files: Record<string, Uint8Array | string | undefined>,
): Promise<void> {
  const link = new URL(`?${new URLSearchParams(parameters)}`, location.href);
  const attached = Object.entries(files).flatMap(([name, file]) =>
    file ? [[name, encode(file)]] : [],
  );
  link.hash = String(new URLSearchParams(attached));
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link.href);
    showNotice("The link is copied, and is in the address bar.", "link");
  } catch {
    showNotice("The link is in the address bar.", "link");
  }
}

// A link that differs only after the `#` does not load the page by itself.
window.addEventListener("hashchange", () => {
  window.dispatchEvent(new Event("followlink"));
  location.reload();
});

function encode(file: Uint8Array | string): string {
  return toBase64(typeof file === "string" ? new TextEncoder().encode(file) : file);
}
