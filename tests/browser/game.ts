/** Opens the built page on a clock that only the test advances. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import type { Stats } from "../../www/pkg/kunlun.js";

export { expect };

export const FIGHT = "scene=kunlun-rings&difficulty=normal&seed=1";

declare global {
  interface Window {
    /** Lets `interval` milliseconds pass, then runs the animation frame callbacks. */
    refresh(interval: number): void;
    wasmMemory: WebAssembly.Memory;
  }
}

function installMonitor(): void {
  let now = performance.now();
  let waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.refresh = (interval) => {
    now += interval;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
}

function exposeMemory(): void {
  for (const way of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[way];
    WebAssembly[way] = async (...call) => {
      const result = await instantiate(...call);
      window.wasmMemory = result.instance.exports.memory as WebAssembly.Memory;
      return result;
    };
  }
}

export class Game {
  constructor(readonly page: Page) {}

  async open(query = "", site = process.env.KUNLUN_SITE): Promise<void> {
    await this.page.goto(`${site}index.html?${query}`);
    await this.started();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.started();
  }

  async started(): Promise<void> {
    await this.page.locator("body[data-state=running]").waitFor();
    await this.play(1);
  }

  /** Refreshes the monitor `count` times, `interval` milliseconds apart. */
  refresh(count: number, interval: number): Promise<void> {
    return this.page.evaluate(
      ({ count, interval }) => {
        for (let done = 0; done < count; done++) window.refresh(interval);
      },
      { count, interval },
    );
  }

  /** Lets the time of this many game frames pass. */
  play(frames: number): Promise<void> {
    return this.refresh(frames * 4, 10);
  }

  async hold(key: string, frames: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.play(frames);
    await this.page.keyboard.up(key);
    await this.play(1);
  }

  /** Taps each key in turn. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.hold(key, 1);
  }

  stats(): Promise<Stats> {
    return this.page.evaluate(() => window.kunlun.stats());
  }

  /** The drawn keys that are lit. */
  lit(): Promise<(string | undefined)[]> {
    return this.page.locator(".lit").evaluateAll((keys) => keys.map((it) => it.dataset.key).sort());
  }

  megabytes(): Promise<number> {
    return this.page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20);
  }

  /** How far the ship moves during `action`. */
  async travel(action: () => Promise<void>): Promise<{ x: number; y: number }> {
    const before = (await this.stats()).player;
    await action();
    const after = (await this.stats()).player;
    return { x: after.x - before.x, y: after.y - before.y };
  }

  async pick(profile: string): Promise<void> {
    await this.page.locator("#profile").focus();
    await this.page.locator("#profile").selectOption(profile);
  }

  /** The canvas's size in its own pixels, and its place on the page in CSS pixels. */
  screen() {
    return this.page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => {
      const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
      const shown = { left, top, right, bottom, width, height };
      return { width: canvas.width, height: canvas.height, shown };
    });
  }

  /** Those of the elements at `selector` that lie over the screen or out of the window. */
  async strays(selector: string): Promise<string[]> {
    const { shown } = await this.screen();
    return this.page.locator(selector).evaluateAll((elements, screen) => {
      const isAstray = (element: Element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const across = Math.min(right, screen.right) - Math.max(left, screen.left);
        const down = Math.min(bottom, screen.bottom) - Math.max(top, screen.top);
        const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return isOut || (across > 1 && down > 1);
      };
      return elements.filter(isAstray).map((it) => it.id || it.parentElement?.textContent || "");
    }, shown);
  }
}

/** The Bench or the Lab. */
export class Workshop extends Game {
  async visit(address: string): Promise<void> {
    await this.page.goto(new URL(address, process.env.KUNLUN_SITE).href);
    await this.started();
  }

  /** Lets the page record and cost ahead, with no time passing, until `selector` matches. */
  workUntil(selector: string): Promise<void> {
    return this.page.evaluate(async (selector) => {
      do {
        window.refresh(0);
        await new Promise((resolve) => setTimeout(resolve));
      } while (!document.querySelector(selector));
    }, selector);
  }

  costed(): Promise<void> {
    return this.workUntil("#timeline[aria-busy=false]");
  }

  /** Until every row of the table is of the whole run. */
  swept(): Promise<void> {
    return this.workUntil("#sweep:has([aria-busy=false]):not(:has([aria-busy=true]))");
  }

  async click(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.refresh(1, 0);
  }

  async download(button: string): Promise<{ path: string; name: string }> {
    const started = this.page.waitForEvent("download");
    await this.click(button);
    const download = await started;
    return { path: await download.path(), name: download.suggestedFilename() };
  }

  choose(name: string, contents: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    return this.page.locator("#file").setInputFiles(file);
  }

  picture(): Promise<string> {
    return this.page.locator("#screen").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  }
}

/** What the `kunlun` command that `cargo test` built prints, as JSON. */
export function kunlun(call: string) {
  const target = process.env.CARGO_TARGET_DIR ?? join(__dirname, "../../target");
  const output = execFileSync(join(target, "debug/kunlun"), [...call.split(" "), "--json"]);
  return JSON.parse(String(output));
}

export const test = base.extend<{ game: Game; workshop: Workshop }>({
  game: async ({ page }, use) => {
    await page.context().addInitScript(installMonitor);
    await page.context().addInitScript(exposeMemory);
    await use(new Game(page));
  },
  workshop: ({ game }, use) => use(new Workshop(game.page)),
});

/** What axe-core rates serious or critical, each with the elements at fault. */
export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

export const isServed = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

/** How the worker that a check for updates finds ends up. */
export function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing?.state ?? "none";
  });
}
