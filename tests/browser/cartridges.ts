/** Cartridges for the tests, in the wasm text format, and ways to hand them to a page. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect } from "./game";

export const SNAKE = "cartridges/snake.wasm";
export const RINGS = "cartridges/rings.wasm";

/** With these `items`, and a `frame` that has this body. */
export function cartridge(frame: string, items = ""): Buffer {
  const input = `(module
    (import "midp" "keys" (func $keys (result i32)))
    (import "midp" "fill_rect" (func $fill_rect (param i32 i32 i32 i32 i32)))
    (import "midp" "play_tone" (func $play_tone (param i32 i32 i32)))
    (import "midp" "read_record" (func $read_record (param i32 i32 i32) (result i32)))
    (import "midp" "write_record" (func $write_record (param i32 i32 i32) (result i32)))
    (import "midp" "log" (func $log (param i32 i32)))
    (memory (export "memory") 1)
    (func $show (param i32)
      (call $fill_rect (i32.const 0) (i32.const 0) (i32.const 999) (i32.const 999) (local.get 0)))
    ${items} (func (export "frame") ${frame}))`;
  const assembler = join(__dirname, "../../www/node_modules/.bin/wasm-as");
  return execFileSync(assembler, ["-", "-g", "-o", "-"], { input });
}

export async function drop(page: Page, name: string, contents: Buffer | string): Promise<void> {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
}

/** Drops a cartridge, and waits until the page has it. */
export async function insert(page: Page, name: string, contents: Buffer): Promise<void> {
  await drop(page, `${name}.wasm`, contents);
  await expect(page.locator(":is(#game, #scene) option:checked")).toHaveText(name);
}

/** The screen's last pixel, as 0xRRGGBB. */
export function color(page: Page): Promise<number> {
  return page.locator("#screen").evaluate((it: HTMLCanvasElement) => {
    const pixel = it.getContext("2d")?.getImageData(it.width - 1, it.height - 1, 1, 1);
    return new DataView(pixel?.data.buffer).getUint32(0) >>> 8;
  });
}
