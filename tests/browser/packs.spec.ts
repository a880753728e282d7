/** Someone's own stages, on the Play page and the Bench. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "../../www/serve-dist";
import { drop } from "./cartridges";
import { expect, type Game, isServed, kunlun, test } from "./game";

const NAME = "龙门 Café";
const STAGE = `name = "${NAME}"
verse = "Short"
scenery = "river"
power = 1
[[act]]
boss = "Ding"
figure = "ding"
size = [20, 20]
attacks = ["one"]`;
const SCRIPT = `<bulletml><action label="top"><fire><direction type="absolute">0</direction><bullet/></fire></action></bulletml>`;

let pack: Buffer;

test.beforeEach(() => {
  const folder = test.info().outputPath("1-gate");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "stage.toml"), STAGE);
  writeFileSync(join(folder, "one.toml"), "seconds = 2\nbulletml = 'up'");
  writeFileSync(join(folder, "up.xml"), SCRIPT);
  pack = readFileSync(kunlun(`pack ${folder} -o ${folder}.stages`).file);
});

async function openPack(game: Game): Promise<void> {
  await drop(game.page, "gate.stages", pack);
  await expect(game.page).toHaveTitle(`${NAME} · Kunlun`);
  await game.started();
}

const stored = (game: Game) => game.page.evaluate(() => ({ ...localStorage }));

test("a dropped pack is played with a table of its own, and is there the next day", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Enter", "Enter", "Enter");
  await game.play(30);
  await openPack(game);
  const waiting = (await stored(game))["kunlun.run"];

  await game.press("Enter", "Enter");
  await game.play(135);
  expect((await game.stats()).bullets).toBeGreaterThan(0);
  await game.play(200);
  expect((await game.stats()).screen).toBe("cleared");
  await page.getByLabel("Mute").check();
  await game.play(1);
  const saves = await stored(game);
  const own = Object.keys(saves).find((it) => /^kunlun.played.*save$/.test(it)) ?? "";
  expect(saves[own]).toContain("points");
  expect(saves["kunlun.save"]).not.toContain("points");
  expect(saves["kunlun.save"]).toContain("muted = true");
  expect(saves["kunlun.run"]).toBe(waiting);

  await game.open();
  expect((await game.stats()).screen).toBe("paused");
  await page.locator("#game").selectOption({ label: NAME });
  await expect(page).toHaveTitle(`${NAME} · Kunlun`);
  await game.started();
  await game.press("ArrowDown", "ArrowDown", "Enter");
  await expect(page.locator("#narration")).toContainText(/1 AAA \d+/);
});

test("a run outlasts a reload, and Remove takes it away with the pack", async ({ game, page }) => {
  await game.open();
  await openPack(game);
  await game.press("Enter", "Enter", "Enter");
  await game.play(130);
  const { frame } = await game.stats();
  await game.reload();
  expect(await game.stats()).toMatchObject({ screen: "paused", frame });

  page.once("dialog", (it) => it.accept());
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page).toHaveTitle("Kunlun");
  expect(Object.keys(await stored(game))).toEqual(["kunlun.save"]);
});

test("a damaged pack is refused, and the game goes on", async ({ game, page }) => {
  await game.open();
  await drop(page, "gate.stages", pack.subarray(0, 500));
  await expect(page.locator("#notices")).toContainText("gate.stages: it is cut short");
  await page.goto("about:blank");
  await game.open(`#stages=${pack.toString("base64url").slice(0, 500)}`);
  await expect(page.locator("#notices")).toContainText("not opened: it is cut short");
  await expect(page).toHaveTitle("Kunlun");
});

test("the Bench keeps a pack's scenes through a new difficulty, a reload and a link", async ({
  workshop,
  page,
}) => {
  const scene = page.locator("#scene");
  await workshop.visit("bench.html");
  await workshop.choose("gate.stages", pack);
  await expect(scene).toHaveValue("gate");
  await workshop.reload();
  await scene.selectOption("gate-one");
  await page.locator("#difficulty").selectOption("hard");
  await workshop.costed();
  await workshop.click("Link");
  const link = page.url();
  await page.goto("about:blank");
  await workshop.visit(link);
  await expect(scene).toHaveValue("gate-one");

  await workshop.costed();
  const replay = readFileSync((await workshop.download("Replay")).path);
  await scene.selectOption({ label: "Back to the game's own stages" });
  await expect(scene).toHaveValue("kunlun-rings");
  await workshop.choose("run.kunlun", replay);
  await expect(scene).toHaveValue("gate-one");
  await page.locator("#difficulty").selectOption("easy");
  await expect(scene).toHaveValue("gate-one");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a pack that has been played works with no server", async ({ game, page }) => {
    const site = await serve(DIST);
    await game.open("", site.address);
    await isServed(page);
    await openPack(game);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("wants-stages"))))
      .toBe(true);
    site.stop();
    await game.reload();
    await expect(page).toHaveTitle(`${NAME} · Kunlun`);
  });
});
