import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { catalogue } from "./catalogue-plugin.ts";
import { glyphs } from "./glyphs-plugin.ts";
import { manual } from "./manual-plugin.ts";
import { offline } from "./offline-plugin.ts";
import { watch } from "./watch-plugin.ts";

/** Puts `parts/NAME.html`, which several pages share, in place of `<!-- part: NAME -->`, and drops the indents. */
function parts(): Plugin {
  const read = (_: string, name: string): string =>
    readFileSync(new URL(`parts/${name}.html`, import.meta.url), "utf8");
  const handler = (page: string): string =>
    page.replace(/<!-- part: (\w+) -->/g, read).replace(/^ +/gm, "");
  return { name: "kunlun-parts", transformIndexHtml: { order: "pre", handler } };
}

export default defineConfig({
  // Relative addresses let the site work under any path.
  base: "./",
  appType: "mpa",
  clearScreen: false,
  plugins: [parts(), catalogue(), glyphs(), manual(), offline(), watch()],
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Only the Lab's editor comes near it.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: { index: "index.html", bench: "bench.html", lab: "lab.html" },
      // What the Play page shares with another packs better in one file than in six.
      output: {
        codeSplitting: {
          groups: [{ name: "shared", test: /src\/(?!.*workshop).*\.(ts|css)$/, minShareCount: 2 }],
        },
      },
    },
  },
});
