/** Files into and out of the page. */

import { largestFile } from "../pkg/kunlun.js";
import { html } from "./dom";

/** One byte more than any format allows, so that a huge file is refused without being read. */
function head(file: File): Blob {
  return file.slice(0, largestFile() + 1);
}

export async function readBytes(file: File): Promise<Uint8Array> {
  return new Uint8Array(await head(file).arrayBuffer());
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
  window.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/** The message of whatever was thrown. */
export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
