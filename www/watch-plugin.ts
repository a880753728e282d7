/** For `make watch`: serves the cartridge at `$CARTRIDGE`, and tells the pages which build it is. */

import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";

export function watch(): Plugin {
  const file = process.env.CARTRIDGE;
  return {
    name: "kunlun-watch",
    configurePreviewServer(server) {
      if (!file) return;
      const id = `watched/${encodeURIComponent(basename(file))}`;
      server.middlewares.use(`/${id}`, async (_, response) => {
        const found = await stat(file).catch(() => undefined);
        const bytes = await readFile(file).catch(() => undefined);
        const build = found ? `${found.mtimeMs}-${found.size}` : "none";
        response.writeHead(bytes ? 200 : 404, { "Kunlun-Build": build }).end(bytes);
      });
      server.printUrls = () => {
        const [site] = server.resolvedUrls?.local ?? [];
        const query = `?cartridge=${encodeURI(id)}`;
        console.log(`Watching ${resolve(file)}`);
        console.log(`  Play:  ${site}index.html${query}\n  Bench: ${site}bench.html${query}`);
      };
    },
  };
}
