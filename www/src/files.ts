/** Files into and out of the page. */

import { html } from "./dom";

/** More than any format allows, so that a huge file is refused without being read to its end. */
const ENOUGH_BYTES = 5 << 20;

export async function readBytes(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, ENOUGH_BYTES).arrayBuffer());
}

/** Unlike `Blob.text`, a `FileReader` honours the byte order mark of UTF-16. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, ENOUGH_BYTES));
  });
}

/** In the alphabet that is safe in an address. */
export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
}

export function download(name: string, contents: Uint8Array | Blob | string): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  html("a", { href, download: name.replace(/[^\p{L}\p{N}.-]+/gu, "-") }).click();
  // Safari reads the address only once its download has begun.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Calls `take` with each file chosen, even the same one twice. */
export function onFileChosen(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) take(file);
  });
}

/** Calls `take` with a file dropped anywhere on the page. */
export function onFileDropped(take: (file: File) => void): void {
  window.addEventListener("dragover", (event) => event.preventDefault());
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    // Or an editor under it would paste the file into its own text.
    event.stopPropagation();
    take(file);
  };
  window.addEventListener("drop", drop, { capture: true });
}
