/** Loads the Play page's wasm module. */

import { decompressFile } from "js-lzma";
import init, { fileKind, start } from "../../pkg/kunlun.js";
import address from "../../pkg/kunlun.lzma.wasm?url";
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

/** It comes packed with LZMA: a fifth smaller than a host's gzip. */
async function loadOwnModule(): Promise<Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status}).`);
  await init({ module_or_path: unpack(new Uint8Array(await response.arrayBuffer())) });
  return { start, fileKind };
}

function unpack(packed: Uint8Array): Uint8Array {
  const bytes: number[] = [];
  let place = 0;
  const readByte = (): number => {
    const byte = packed[place++];
    if (byte === undefined) throw new Error(`${address} is not whole.`);
    return byte;
  };
  decompressFile({ readByte }, { writeByte: (byte) => bytes.push(byte) });
  return Uint8Array.from(bytes);
}
