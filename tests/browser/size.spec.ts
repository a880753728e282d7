import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../../www/serve-dist";
import { expect, test } from "./game";

test.use({ serviceWorkers: "allow" });

test("all that is fetched before the first fight is at most 300 KB gzipped", async ({
  game,
  page,
}) => {
  const site = await serve(DIST);
  await game.open("", site.address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await game.press("Enter", "Enter");
  site.stop();
  await game.press("Enter");
  expect((await game.stats()).screen).toBe("fight");

  const sizes = [...site.served].map((path) => [
    path,
    gzipSync(readFileSync(join(DIST, path))).length,
  ]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.table(Object.fromEntries([...sizes, ["total", total]]));
  expect(total).toBeLessThanOrEqual(300_000);
  expect(
    [...site.served].filter((path) => /bench|lab|workshop|search|zh/.test(path.split("-")[0])),
  ).toEqual([]);
});

test("wasm memory stays under 16 MB on the largest handset", async ({ game }) => {
  await game.open("scene=kunlun-rings&difficulty=original&autopilot=1&profile=nokia-n80");
  await game.refresh(250, 40);
  expect(await game.megabytes()).toBeLessThan(16);
});
