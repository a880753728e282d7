/** The Play page where games are really hosted. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildVariant, DIST, serve } from "../../www/serve-dist";
import { expect, FIGHT, isServed, test, update } from "./game";

test.use({ serviceWorkers: "allow" });

function addScript(folder: string): void {
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("</body>", "<script>0</script></body>"));
}

test("a host that adds a script to the page still gets offline play, and updates", async ({
  game,
  page,
}, info) => {
  const live = info.outputPath("live");
  cpSync(DIST, live, { recursive: true });
  addScript(live);
  const site = await serve(live);
  await game.open(FIGHT, site.address);
  await isServed(page);

  await buildVariant(live, (html) => html.replace("<title>", "<title>New "));
  addScript(live);
  expect(await update(page)).toBe("activated");
  site.stop();
  await game.press("Escape", "ArrowUp", "Enter", "Escape");
  await page.getByRole("button", { name: "Update" }).click();
  await expect(page).toHaveTitle("New Kunlun");
  await game.started();
});

test("a cache that was wiped is filled again by the next visit", async ({ game, page }) => {
  const site = await serve(DIST);
  await game.open("", site.address);
  await isServed(page);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );

  await game.reload();
  await expect
    .poll(() => page.evaluate(async () => !!(await caches.match("index.html"))))
    .toBe(true);
  site.stop();
  await game.open(FIGHT, site.address);
  expect((await game.stats()).screen).toBe("fight");
});

test("offline, the Bench's link says why it cannot open, and leads back", async ({
  game,
  page,
}) => {
  const site = await serve(DIST);
  await game.open("", site.address);
  await isServed(page);
  site.stop();

  await page.getByRole("link", { name: "Bench" }).click();
  await expect(page.getByText("need a connection")).toBeVisible();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await game.started();
});

test("it plays in a frame that allows scripts and nothing else", async ({ game, page }, info) => {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const live = info.outputPath("live");
  cpSync(DIST, live, { recursive: true });
  const frame = `<iframe sandbox="allow-scripts" src="index.html?${FIGHT}" width=1200 height=680>`;
  writeFileSync(join(live, "host.html"), frame);
  const site = await serve(live);
  await game.page.goto(`${site.address}host.html`);
  const inner = page.frameLocator("iframe");
  const play = () =>
    inner.locator("body[data-state=running]").evaluate(() => {
      for (let frame = 0; frame < 3; frame++) window.refresh(40);
      return window.kunlun.stats().screen;
    });
  expect(await play()).toBe("fight");

  await inner.getByRole("button", { name: "Saves" }).click();
  await inner.getByRole("button", { name: "Close" }).click();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key).then(play);
  await inner.locator("#profile").selectOption("nokia-6300");
  expect(await play()).toBe("practice");
  expect(faults).toEqual([]);
  site.stop();
});
