/**
 * Cuts the handset's Chinese glyphs out of the Fusion Pixel fonts, as `virtual:glyphs`. Their licence
 * reserves that name, so the subset is called Kunlun Hanzi, and the site carries the licence.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create, type Font } from "fontkit";
import type { Plugin } from "vite";

const ID = "virtual:glyphs";
const TABLE = join(import.meta.dirname, "../src/game/text/zh.txt");
/** The handset has Latin glyphs of its own, up to its arrows. */
const LAST_OWN = "↓";
/** What the page calls the controls that steer, which the handset's lessons repeat. */
const CONTROL_NAMES = "方向键十字";
/** Each size in pixels, and how far above its baseline a glyph begins. A glyph is a pixel less each way. */
const FONTS = [
  { size: 8, top: 6 },
  { size: 10, top: 8 },
  { size: 12, top: 10 },
];

export function glyphs(): Plugin {
  return {
    name: "kunlun-glyphs",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return;
      const notice =
        "Kunlun Hanzi is a subset of the fonts below. A stage's own names use the two BoutiqueBitmap fonts among them.\n\n";
      const source = notice + FONTS.map(({ size }) => read(size, "LICENSE")).join("\n\n");
      this.emitFile({ type: "asset", fileName: "kunlun-hanzi-license.txt", source });
      const { characters, rows } = cutGlyphs();
      return `export const characters = "${characters}"; export const rows = [${rows}];`;
    },
  };
}

/** In the order that the handset's `Ideographs` keep. */
export function cutGlyphs(): { characters: string; rows: number[] } {
  const used = new Set(readFileSync(TABLE, "utf8") + CONTROL_NAMES);
  const characters = [...used].filter((it) => it > LAST_OWN).sort();
  const fonts = FONTS.map(({ size, top }) => {
    const file = read(size, `files/${name(size)}-latin-400-normal.woff2`);
    return { size, top, font: create(file) as Font };
  });
  const rows = characters.flatMap((it) => fonts.flatMap((font) => rowsOf(it, font)));
  return { characters: characters.join(""), rows };
}

/** An outline is whole pixels, so each upright edge flips all the pixels to its right. */
function rowsOf(
  character: string,
  { font, size, top }: { font: Font; size: number; top: number },
): number[] {
  const [glyph] = font.glyphsForString(character);
  if (!glyph?.id) throw new Error(`The ${size} px font has no ${character}`);
  const pixels = (units = 0): number => Math.round((units * size) / font.unitsPerEm);
  const rows = new Array<number>(size - 1).fill(0);
  let start = { x: 0, y: 0 };
  let from = start;
  for (const { command, args } of glyph.path.commands) {
    const to = command === "closePath" ? start : { x: pixels(args[0]), y: top - pixels(args[1]) };
    if (command === "moveTo") start = to;
    else
      rows.forEach((row, y) => {
        if (y < from.y !== y < to.y) rows[y] = row ^ (0xffff << to.x);
      });
    from = to;
  }
  return rows.map((row) => row & 0xffff);
}

function name(size: number): string {
  return `fusion-pixel-${size}px-proportional-sc`;
}

function read(size: number, file: string): Buffer {
  return readFileSync(join(import.meta.dirname, "node_modules/@fontsource", name(size), file));
}
