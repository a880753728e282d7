/** A draft of whole stages, as the one text that the library keeps. */

import type { Listing } from "../../pkg/workshop.js";

const VERSION = 1;
export const STAGES_ENDING = ".stages";

export function textOf(files: Listing): string {
  return JSON.stringify({ kunlun_stages: VERSION, files });
}

/** Nothing, if it is a pattern's. */
export function filesOf(text: string): Listing | undefined {
  try {
    const { kunlun_stages, files } = JSON.parse(text);
    return kunlun_stages === VERSION ? files : undefined;
  } catch {
    return undefined;
  }
}

/** Loose files as the first stage, whose id comes from `name`. */
export function asOneStage(name: string, files: Listing): Listing {
  const id = name
    .replace(STAGES_ENDING, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const folder = `1-${id?.join("-") ?? "stage"}`;
  return files.map(([path, text]) => [isRules(path) ? path : `${folder}/${baseName(path)}`, text]);
}

export function isRules(path: string): boolean {
  return path.toLowerCase() === "rules.toml";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its slash, if there is one. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
