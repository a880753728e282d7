/** Loads the Play page's wasm module, which comes packed with xz: a fifth smaller than a host's gzip. */

import { XzReadableStream } from "xz-decompress";
import init from "../../pkg/kunlun.js";
import address from "../../pkg/kunlun.xz.wasm?url";

export async function loadModule(): Promise<void> {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} could not be fetched (${status}).`);
  const headers = { "Content-Type": "application/wasm" };
  await init({ module_or_path: new Response(new XzReadableStream(body), { headers }) });
}
