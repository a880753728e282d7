/** Loads the Play page's wasm module. */

import { XzReadableStream } from "xz-decompress";
import init, { fileKind, start } from "../../pkg/kunlun.js";
import address from "../../pkg/kunlun.xz.wasm?url";
import { reason } from "../fault";
import { showNotice } from "../notices";
import { addressedPack, followPack, hasAddressedPack } from "../packs";
import { say } from "../text/say";
import type { PackLabel } from "./kept-packs";

export interface Module {
  start: typeof start;
  fileKind: typeof fileKind;
  /** Whose stages it plays, if not Kunlun's. */
  pack?: PackLabel;
}

/** A pack is played by the Lab's module, which has every reader and glyph. */
export async function loadModule(): Promise<Module> {
  if (!hasAddressedPack()) return loadOwnModule();
  try {
    const { moduleFor } = await import("./pack-module");
    return await moduleFor(addressedPack());
  } catch (error) {
    showNotice(say("stagesNotOpened", reason(error)));
    followPack(undefined);
    return loadOwnModule();
  }
}

/** It comes packed with xz: a fifth smaller than a host's gzip. */
async function loadOwnModule(): Promise<Module> {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} could not be fetched (${status}).`);
  const headers = { "Content-Type": "application/wasm" };
  await init({ module_or_path: new Response(new XzReadableStream(body), { headers }) });
  return { start, fileKind };
}
