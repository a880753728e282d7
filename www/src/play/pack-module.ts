/** The module that plays a pack of stages. It is fetched only for one. */

import init, { fileKind, labelPack, startPack } from "../../pkg/workshop.js";
import { followPack } from "../packs";
import type { Module } from "./module";

/** Throws the reason, if `pack` cannot be played. */
export async function checkPack(pack: Uint8Array): Promise<void> {
  await init();
  labelPack(pack);
}

/** Likewise. */
export async function moduleFor(pack: Uint8Array): Promise<Module> {
  await init();
  const label = labelPack(pack);
  followPack(pack);
  return { start: (...rest) => startPack(pack, ...rest), fileKind, pack: label };
}
