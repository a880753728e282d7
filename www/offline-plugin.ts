/** Builds the service worker, with the digest of each file that the Play page needs. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

const UNBUNDLED = ["index.html", "icon.svg", "manifest.webmanifest"];

export function offline(): Plugin {
  return {
    name: "kunlun-offline",
    async writeBundle({ dir = "" }, bundle) {
      const paths = [...UNBUNDLED, ...neededBy("index", bundle)];
      const files = Object.fromEntries(
        paths.map((path) => [path, `sha256-${digest(readFileSync(join(dir, path)))}`]),
      );
      const FILES = JSON.stringify(files);
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { FILES, VERSION: JSON.stringify(digest(FILES)) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            input: join(import.meta.dirname, "worker/sw.ts"),
            output: { format: "iife", entryFileNames: "sw.js" },
          },
        },
      });
    },
  };
}

/** The scripts of the page called `name`, with their styles and the wasm module. */
function neededBy(name: string, bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const paths = new Set(chunks.filter((it) => it.name === name).map((it) => it.fileName));
  for (const path of paths) {
    const chunk = chunks.find(({ fileName }) => fileName === path);
    const { importedCss = [], importedAssets = [] } = chunk?.viteMetadata ?? {};
    for (const other of [...(chunk?.imports ?? []), ...importedCss, ...importedAssets]) {
      paths.add(other);
    }
  }
  return paths;
}

function digest(contents: string | Buffer): string {
  return createHash("sha256").update(contents).digest("base64");
}
