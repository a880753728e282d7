import { expect, kunlun, test } from "./game";

test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Asia/Shanghai" });

test("a daily run's result is copied, and the command gives the same line from its replay", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.Date = new Proxy(Date, { construct: (Real) => new Real("2027-02-03T23:30Z") });
  });
  await game.open("scene=daily");
  while ((await game.stats()).screen !== "game_over") await game.refresh(200, 40);
  await game.play(25);
  await game.press("ArrowDown", "Enter");

  await expect(page.locator("#notices")).toContainText("Copied: Kunlun daily 2027-02-03: ");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save replay" }).click();
  const { daily } = kunlun(`verify ${await (await downloading).path()}`);
  expect(daily).toBe(await page.evaluate(() => navigator.clipboard.readText()));
});

test("a link chooses the rider", async ({ game, page }) => {
  await game.open("scene=river&rider=Lei");
  await game.play(20);
  await page.getByRole("button", { name: "Replays" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).first().click();
  expect(kunlun(`verify ${await (await downloading).path()}`).rider).toBe("lei");
});
