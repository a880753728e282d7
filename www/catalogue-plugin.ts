/** Lists the catalogue's phones as `virtual:catalogue`, so that the Play page needs no reader for its table. */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ID = "virtual:catalogue";
/** Not imported by name, or Vite would bundle it with its own configuration. */
const MODULE = new URL("pkg/workshop.js", import.meta.url);

export function catalogue(): Plugin {
  return {
    name: "kunlun-catalogue",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      const workshop = await import(MODULE.href);
      workshop.initSync({ module: readFileSync(new URL("workshop_bg.wasm", MODULE)) });
      return `export const phones = ${JSON.stringify(workshop.catalogue())};`;
    },
  };
}
