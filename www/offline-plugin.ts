/** Builds the service worker, with the digest of each file that the Play page needs. */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

const UNBUNDLED = ["icon.svg", "manifest.webmanifest"];

export function offline(): Plugin {
  return {
    name: "kunlun-offline",
    async writeBundle({ dir = "" }, bundle) {
      const list = (paths: Iterable<string>): Record<string, string> => {
        const entry = (path: string): string[] => [
          path,
          `sha256-${digest(readFileSync(join(dir, path)))}`,
        ];
        return Object.fromEntries([...paths].map(entry));
      };
      const FILES = JSON.stringify(list([...UNBUNDLED, ...neededBy("index", bundle)]));
      const EXTRAS = JSON.stringify({
        "wants-catalogue": list(neededBy("search", bundle)),
        "wants-chinese": list(neededBy("zh", bundle)),
        "wants-stages": list(neededBy("pack-module", bundle)),
      });
      const VERSION = JSON.stringify(stampPage(join(dir, "index.html"), FILES));
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { FILES, EXTRAS, VERSION },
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

/** Writes into the page a version that stands for it and its `files`, and returns that. */
function stampPage(path: string, files: string): string {
  const page = readFileSync(path, "utf8");
  const version = createHash("sha256").update(page).update(files).digest("hex").slice(0, 20);
  writeFileSync(path, page.replace("</head>", `<meta name="version" content="${version}"></head>`));
  return version;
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

function digest(contents: Buffer): string {
  return createHash("sha256").update(contents).digest("base64");
}
