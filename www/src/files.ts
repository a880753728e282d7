/** Files into and out of the page. */

import type { FileKind } from "../pkg/kunlun.js";
import { html } from "./dom";

/** More than any format allows, so that a huge file is refused without being read to its end. */
const ENOUGH_BYTES = 5 << 20;
const ENDINGS = new Map<string, FileKind["kind"]>([
  ["kunlun", "replay"],
  ["stages", "pack"],
  ["wasm", "cartridge"],
]);

export async function readBytes(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, ENOUGH_BYTES).arrayBuffer());
}

/** Unlike `Blob.text`, a `FileReader` honours the byte order mark of UTF-16. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, ENOUGH_BYTES));
  });
}

export interface BroughtFile extends FileKind {
  name: string;
  bytes: Uint8Array;
  text: string;
}

/** One that is no known kind goes by its name, so that its reader can say what is wrong with it. */
export async function readFile(
  file: File,
  kindOf: (bytes: Uint8Array, text: string) => FileKind,
): Promise<BroughtFile> {
  const bytes = await readBytes(file);
  const text = await readText(file);
  const { kind, elsewhere } = kindOf(bytes, text);
  const isKnown = kind !== "foreign" && kind !== "unclear";
  const named = isKnown ? undefined : ENDINGS.get(file.name.replace(/^.*\./, "").toLowerCase());
  return { name: file.name, bytes, text, kind: named ?? kind, elsewhere };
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
  const plain = name.replace(/[^\p{L}\p{N}.-]+/gu, "-");
  // A command would take a leading hyphen for an option, and a leading dot hides a file.
  const download = plain.replace(/^[-.]+(?=[^-.].*\.)/, "").replace(/^[-.]*(?=\.)/, "kunlun");
  html("a", { href, download }).click();
  // Safari reads the address only once its download has begun.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It is given the first of the files that came together, and then all of them. */
type Take = (file: File, all: File[]) => void;

/** Calls `take` with each file chosen, even the same one twice. */
export function onFileChosen(input: HTMLInputElement, take: Take): void {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files[0]) take(files[0], files);
  });
}

/** Calls `take` with a file dropped anywhere on the page. */
export function onFileDropped(take: Take): void {
  window.addEventListener("dragover", (event) => event.preventDefault());
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files[0]) return;
    event.preventDefault();
    // Or an editor under it would paste the file into its own text.
    event.stopPropagation();
    take(files[0], files);
  };
  window.addEventListener("drop", drop, { capture: true });
}
