import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../../www/serve-dist";
import { cartridge, drop, insert, RINGS, SNAKE } from "./cartridges";
import { expect, kunlun, seriousFaults, test, type Workshop } from "./game";

async function expectTable(workshop: Workshop, call: string): Promise<void> {
  await workshop.page.waitForTimeout(300);
  await workshop.workUntil("#sweep:has([aria-busy=false]):not(:has([aria-busy=true]))");
  for (const it of kunlun(`sweep ${call}`)) {
    await expect(workshop.page.locator(`[data-profile=${it.profile}] td`)).toContainText([
      it.peak_ms.toFixed(1),
      it.p95_ms.toFixed(1),
      String(it.over_budget),
      String(it.worst_frame),
    ]);
  }
}

/** A PNG file, encoded again as the screen's own picture is. */
function pictureIn(page: Page, path: string): Promise<string> {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      return canvas.toDataURL();
    },
    [...readFileSync(path)],
  );
}

test("the browser's counts and pictures are the command's", async ({ workshop, page }, info) => {
  const file = join(DIST, RINGS);
  await workshop.visit(`bench.html?cartridge=${RINGS}&frame=1`);
  await expectTable(workshop, file);
  await workshop.click("Worst frame");
  const [{ worst_frame, peak_ms }] = kunlun(`sweep ${file}`);
  await workshop.refresh(20, 0);
  expect(await workshop.stats()).toMatchObject({ frame: worst_frame, handset_ms: peak_ms });

  const shot = info.outputPath("shot.png");
  kunlun(`shot ${file} --profile motorola-e398 --frame ${worst_frame} -o ${shot}`);
  expect(await workshop.picture()).toBe(await pictureIn(page, shot));
  expect(await seriousFaults(page)).toEqual([]);
});

test("a run with a call in it is stepped back, handed over and swept", async ({
  workshop,
  page,
}) => {
  await workshop.visit(`bench.html?cartridge=${SNAKE}&seed=5`);
  await workshop.press("Enter", "ArrowUp");
  await workshop.play(10);
  await workshop.click("Incoming call");
  await workshop.click("Hang up");
  await workshop.click("Step forward");
  const picture = await workshop.picture();
  await workshop.press("Comma");
  expect(await workshop.picture()).not.toBe(picture);
  await workshop.press("Period");
  expect(await workshop.picture()).toBe(picture);

  const { path, name } = await workshop.download("Recording");
  const recording = readFileSync(path, "utf8");
  expect(name).toBe("Snake-keys.toml");
  expect(recording).toMatch(/seed = 5.*"fire".*"up".*after_call/s);
  await expectTable(workshop, `${join(DIST, SNAKE)} --recording ${path}`);

  await workshop.click("Link");
  await workshop.reload();
  expect(await workshop.picture()).toBe(picture);

  await workshop.visit("bench.html");
  await drop(page, name, `\ufeff${recording.replaceAll("\n", "\r\n")}`);
  await expect(page.locator("#notices")).toContainText("Open the cartridge");
  await insert(page, "mine", readFileSync(join(DIST, SNAKE)));
  await workshop.play(40);
  expect(await workshop.picture()).toBe(picture);
});

test("a call goes into a recording that is being played, and keeps the rest", async ({
  workshop,
  page,
}) => {
  const items = `(data (i32.const 0) "<b>")
    (func (export "pause") (call $log (i32.const 0) (i32.const 3)))`;
  await workshop.visit("bench.html");
  await insert(page, "calls", cartridge("", items));
  await page.getByLabel("Scrub").waitFor();
  await workshop.refresh(1, 0);
  await page.getByLabel("Scrub").fill("100");
  await workshop.click("Incoming call");
  await workshop.click("Play");
  await workshop.play(3);
  await expect(page.locator("#log")).toHaveText("101: <b>");
  await expect(page.locator("#frames")).toHaveText("of 500");
});

test("each handset says why it stopped a cartridge, and Kunlun comes back", async ({
  workshop,
  page,
}) => {
  await workshop.visit("bench.html");
  await insert(page, "faulty", cartridge("(unreachable)", "(func $wobble (param f32))"));
  await workshop.workUntil("[data-profile=sony-ericsson-k800] [title*=unreachable]");
  await expect(page.locator("[data-profile=motorola-e398]")).toContainText("stopped: floats");
  await expect(page.locator("#failure")).toContainText("`wobble` uses one");

  await page.getByLabel("Scene").selectOption("kunlun-rings");
  await workshop.play(60);
  expect((await workshop.stats()).bullets).toBeGreaterThan(0);
  await expect(page.locator(".card")).toHaveCount(3);
  expect(page.url()).not.toContain("cartridge");
});
