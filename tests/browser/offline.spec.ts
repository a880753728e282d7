import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildVariant, DIST, serve } from "../../www/serve-dist";
import { expect, FIGHT, isServed, test, update } from "./game";

test.use({ serviceWorkers: "allow" });

test("after one visit it starts with no server, and asked no other host", async ({
  game,
  page,
  context,
}) => {
  const origins = new Set<string>();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  const site = await serve(DIST);
  await game.open("", site.address);
  await isServed(page);
  site.stop();

  await game.open(FIGHT, site.address);
  expect((await game.stats()).screen).toBe("fight");
  await page.goto(site.address);
  await game.started();
  expect([...origins]).toEqual([new URL(site.address).origin]);
});

test("the browser finds its manifest fit to install", async ({ game, page, context }) => {
  await game.open();
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");

  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(`${process.env.KUNLUN_SITE}index.html`);
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new version is taken up only when whole, and only between runs", async ({
  game,
  page,
}, info) => {
  const [live, next] = [info.outputPath("live"), info.outputPath("next")];
  cpSync(DIST, live, { recursive: true });
  await buildVariant(next, (html) => html.replace("<title>", "<title>New "));
  const site = await serve(live);
  await game.open("", site.address);
  await isServed(page);
  await game.press("Enter");

  writeFileSync(join(live, "sw.js"), readFileSync(join(next, "sw.js")));
  expect(await update(page)).toBe("redundant");
  cpSync(next, live, { recursive: true });
  expect(await update(page)).toBe("activated");
  await game.play(5);
  await expect(page).toHaveTitle("Kunlun");

  await page.keyboard.press("Escape");
  await game.refresh(1, 40);
  await expect(page).toHaveTitle("New Kunlun");
  site.stop();
});
