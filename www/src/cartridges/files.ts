/** A cartridge's bytes, by its id: a path on this site, or `file:` and the name of a user's file. */

import { fromBase64, readBytes, toBase64 } from "../files";

export const FROM_FILE = "file:";
/** This tab's last file, for a reload or another of the pages: its id, a line break, and its bytes. */
const KEPT = "kunlun.cartridge";
const LARGEST_FILE = 2 << 20;
/** `make watch` sends this with a cartridge, and changes it with each build. */
const BUILD_HEADER = "Kunlun-Build";

export interface CartridgeFile {
  /** Throws the reason, if there are none. */
  bytes(): Promise<Uint8Array>;
  /** Which build it is, if its server says. */
  build: string | null;
}

export async function findFile(id: string): Promise<CartridgeFile> {
  if (id.startsWith(FROM_FILE)) return { bytes: async () => keptFile(id), build: null };
  const response = await request(id, "GET");
  const bytes = async (): Promise<Uint8Array> => {
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (Number(response.headers.get("Content-Length")) > LARGEST_FILE) {
      await response.body?.cancel();
      throw new Error("it is larger than the limit of 2 MB");
    }
    return readBytes(await response.blob());
  };
  return { bytes, build: response.headers.get(BUILD_HEADER) };
}

export async function currentBuild(id: string): Promise<string | null> {
  return (await request(id, "HEAD")).headers.get(BUILD_HEADER);
}

/** The same wherever on the site it is named from, and different for each game. */
export function fullId(id: string): string {
  return id.startsWith(FROM_FILE) ? id : new URL(id, location.href).pathname;
}

let lastFile: { id: string; bytes: Uint8Array } | undefined;

/** Without storage, a reload asks for the file again. */
export function keepFile(id: string, bytes: Uint8Array): void {
  lastFile = { id, bytes };
  try {
    sessionStorage.removeItem(KEPT);
    sessionStorage.setItem(KEPT, `${id}\n${toBase64(bytes)}`);
  } catch (error) {
    console.warn("The cartridge will not outlast a reload:", error);
  }
}

function keptFile(id: string): Uint8Array {
  if (lastFile?.id === id) return lastFile.bytes;
  const kept = sessionStorage.getItem(KEPT);
  if (kept?.startsWith(`${id}\n`)) return fromBase64(kept.slice(id.length + 1));
  throw new Error("it was opened from a file, which this tab does not have. Drop that file here");
}

async function request(path: string, method: string): Promise<Response> {
  const address = new URL(path, location.href);
  const isHere = address.protocol === location.protocol && address.host === location.host;
  if (!isHere) throw new Error("a cartridge must be on the same site as this page");
  return fetch(address, { method, cache: "no-cache" }).catch(() => {
    throw new Error("it could not be fetched. Check your connection");
  });
}
