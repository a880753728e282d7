import { readFileSync } from "node:fs";
import { expect, FIGHT, type Game, test } from "./game";

async function downloadRun({ page }: Game): Promise<Buffer> {
  await page.getByRole("button", { name: "Replays" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).first().click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("kunlun-rings-normal.kunlun");
  return readFileSync(await download.path());
}

async function openFile({ page }: Game, buffer: Buffer, name = "run.kunlun"): Promise<void> {
  await page.locator("#replay-file").setInputFiles({ name, buffer, mimeType: "" });
}

test("a run is downloaded, and plays the same on another handset", async ({ game, page }) => {
  await game.open(FIGHT);
  await game.hold("ArrowLeft", 9);
  await game.hold("ArrowUp", 5);
  await game.play(100);
  const file = await downloadRun(game);
  const { frame, player, bullets, score } = await game.stats();
  await expect(page.locator("#recordings")).toContainText(`Unfinished · ${score} points`);

  await game.open("profile=nokia-7210");
  await openFile(game, file);
  await expect.poll(async () => (await game.stats()).screen).toBe("fight");
  await game.play(frame + 5);
  expect(await game.stats()).toMatchObject({ screen: "replay_end", frame, player, bullets, score });
  await expect(page.locator("#notices")).toBeEmpty();
});

test("a cut file is refused with the reason, and the run is untouched", async ({ game, page }) => {
  await game.open(FIGHT);
  await game.play(20);
  const file = await downloadRun(game);
  const { frame } = await game.stats();

  await openFile(game, file.subarray(0, 100), "<b>cut.kunlun");
  await expect(page.locator("#replay-fault")).toContainText(/^<b>cut.kunlun: .*cut short/);
  expect(await game.stats()).toMatchObject({ frame, paused: true });
});

test("the autopilot clears the densest rings with every life", async ({ game }) => {
  await game.open("scene=kunlun-rings&difficulty=original&autopilot=1");
  while ((await game.stats()).screen === "fight") await game.play(25);
  expect(await game.stats()).toMatchObject({ screen: "cleared", lives: 3 });
});

test("a lost stage is retried with one key", async ({ game }) => {
  await game.open("scene=kunlun&difficulty=original");
  while ((await game.stats()).screen === "fight") await game.play(100);
  expect(await game.stats()).toMatchObject({ screen: "game_over", lives: 0 });

  await game.play(12);
  await game.press("KeyQ");
  expect(await game.stats()).toMatchObject({ screen: "fight", lives: 3, frame: 2 });
});
