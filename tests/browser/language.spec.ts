import { DIST, serve } from "../../www/serve-dist";
import { expect, FIGHT, type Game, isServed, test } from "./game";

const narration = ({ page }: Game) => page.locator("#narration");

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", serviceWorkers: "allow" });

  test("the page and the handset are in Chinese, and still are offline", async ({ game, page }) => {
    const site = await serve(DIST);
    await game.open("", site.address);
    await expect(narration(game)).toContainText("开始游戏");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await isServed(page);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("wants-chinese"))))
      .toBe(true);
    site.stop();

    await game.reload();
    await expect(narration(game)).toContainText("开始游戏");
  });

  test("no English is left on the page, but for names", async ({ game, page }) => {
    await game.open(FIGHT);
    await game.play(10);
    for (const dialog of ["replays", "controls"]) {
      await page.locator(`#show-${dialog}`).click();
      await page.locator(`#${dialog} .heading button`).click();
    }
    const words = await page.evaluate(() => {
      const said = ":is(main, dialog) :not(kbd, option, .chip, svg *)";
      const texts = [...document.querySelectorAll(said)].flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        element.getAttribute("title"),
        element.getAttribute("aria-label"),
      ]);
      return [...new Set(texts.join(" ").match(/[A-Za-z]{3,}/g))].sort();
    });
    expect(words).toEqual(["Back", "CLDC", "Esc", "TastePhone", "wasm"]);
  });

  test("the address outranks the browser", async ({ game }) => {
    await game.open("lang=en");
    await expect(narration(game)).toContainText("Play");
  });
});

test("the option changes the language at once, outranks the address, and is kept", async ({
  game,
  page,
}) => {
  await game.open("lang=zh&scene=nowhere");
  await expect(page.locator("#notices")).toContainText("已忽略");
  await game.press("ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowRight");
  await expect(page.locator("#show-saves")).toHaveText("Saves");
  expect(page.url()).not.toContain("lang");

  await game.press("ArrowRight");
  await expect(page.locator("#show-saves")).toHaveText("存档");
  await game.reload();
  await expect(narration(game)).toContainText("开始游戏");
});

test("if Chinese cannot be fetched, the game says so and goes on in English", async ({
  game,
  page,
}) => {
  await page.route("**/zh-*.js", (route) => route.abort());
  await game.open("lang=zh");
  await expect(page.locator("#notices")).toContainText("could not be fetched");
  await expect(narration(game)).toContainText("Play");
});
