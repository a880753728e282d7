import { expect, FIGHT, test } from "./game";

test("the meter rises as the screen fills with bullets", async ({ game, page }) => {
  const estimate = async () => Number(await page.locator("#handset-reading b").textContent());
  await game.open(`profile=motorola-e398&${FIGHT}`);
  await game.play(1);
  const quiet = await estimate();

  await game.play(75);
  expect(await estimate()).toBeGreaterThan(quiet);
  expect(Number(await page.locator("#bullets").textContent())).toBeGreaterThan(0);
  await expect(page.locator("#fps")).toHaveText("25");
  await expect(page.locator("#shortfall")).toBeHidden();
});

test("overruns are marked on a slow handset, and not on a fast one", async ({ game, page }) => {
  await game.open("profile=motorola-e398&scene=kunlun-rings&difficulty=original");
  await game.play(100);
  await expect(page.locator("#overruns")).toHaveText(/^\d+ overruns?$/);
  await expect(page.locator("#graph .overruns")).toBeVisible();

  await game.pick("nokia-6300");
  await game.play(10);
  await expect(page.locator("#overruns")).toHaveText("No overruns");
  await expect(page.locator("#graph .overruns")).toBeHidden();
});

test("the handset's reading is called an estimate, with its basis", async ({ game, page }) => {
  await game.open("profile=nokia-n80");

  await expect(page.locator("#handset-reading")).toContainText("estimate");
  await expect(page.locator("#basis")).toContainText("assumed");
});

test("at the handset's speed a frame lasts its estimate, and the game is the same", async ({
  game,
  page,
}) => {
  const toFrame150 = async (speed: number) => {
    await game.open(
      `scene=kunlun-rings&difficulty=original&autopilot=1&profile=motorola-e398&handset_speed=${speed}`,
    );
    return page.evaluate(() => {
      // From the very start of a frame, wherever loading left the clock.
      while (window.kunlun.stats().frame < 5) window.refresh(5);
      let [elapsed, estimated, stats] = [0, 0, window.kunlun.stats()];
      while (stats.frame < 150) {
        window.refresh(5);
        elapsed += 5;
        const next = window.kunlun.stats();
        if (next.frame > stats.frame) estimated += Math.max(stats.handset_ms, 40);
        stats = next;
      }
      return { elapsed, estimated, state: [stats.player, stats.bullets, stats.score] };
    });
  };
  const [free, held] = [await toFrame150(0), await toFrame150(1)];

  expect(Math.abs(free.elapsed - 145 * 40)).toBeLessThan(45);
  expect(held.estimated).toBeGreaterThan(1.5 * free.elapsed);
  expect(Math.abs(held.elapsed - held.estimated)).toBeLessThan(45);
  expect(held.state).toEqual(free.state);
});

test("a paused fight keeps its figures", async ({ game, page }) => {
  await game.open("profile=nokia-7610&scene=terraces&difficulty=easy");
  await game.play(400);
  await game.press("Escape");
  const figures = () => page.locator("#handset-reading, #overruns, #peak").allTextContents();
  const before = await figures();
  await game.play(150);
  expect(await figures()).toEqual(before);
  await expect(page.locator("#overruns")).toHaveText("No overruns");
});
