/** A campaign through second tabs, links and reloads. */

import { expect, FIGHT, Game, test } from "./game";

/** Paused, some way into a new campaign. */
async function beginCampaign(game: Game) {
  await game.press("Enter", "Enter", "Enter");
  await game.hold("ArrowRight", 9);
  await game.press("Escape");
  const { frame, player } = await game.stats();
  return { paused: true, frame, player };
}

async function playOn(game: Game) {
  await game.press("Escape");
  await game.hold("ArrowLeft", 20);
  await game.press("Escape");
  const { frame, player } = await game.stats();
  return { paused: true, frame, player };
}

const close = ({ page }: Game) =>
  Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

for (const [kind, link] of [
  ["campaign", undefined],
  ["practice", FIGHT],
] as const) {
  test(`a ${kind} played on in a second tab is not set back by the first`, async ({
    game,
    context,
  }) => {
    await game.open(link);
    await (link ? game.press("Escape") : beginCampaign(game));
    const second = new Game(await context.newPage());
    await second.open();
    const later = await playOn(second);

    const third = new Game(await context.newPage());
    await close(second);
    await close(game);
    await third.open();
    expect(await third.stats()).toMatchObject(later);
  });
}

test("the first tab lets go of a campaign that has gone on, and can take it up again", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await beginCampaign(game);
  const second = new Game(await context.newPage());
  await second.open();
  const later = await playOn(second);

  await expect.poll(async () => (await game.stats()).screen).toBe("title");
  await game.play(1);
  await expect(page.locator("#notices")).toContainText("another tab");
  await game.press("Enter");
  expect(await game.stats()).toMatchObject(later);
  await expect(page.locator("#notices")).toBeEmpty();
});

test("an earlier part of the run, as a first release's tab stores on closing, is written over", async ({
  game,
  page,
}) => {
  await game.open();
  await beginCampaign(game);
  const earlier = await page.evaluate(() => localStorage["kunlun.run"]);
  const later = await playOn(game);
  await page.evaluate((earlier) => {
    localStorage["kunlun.run"] = earlier;
    window.dispatchEvent(new Event("storage"));
  }, earlier);
  await game.play(1);
  await game.open();
  expect(await game.stats()).toMatchObject(later);
});

for (const link of ["scene=campaign&seed=7", "scene=river"]) {
  test(`${link} reloads as itself after another tab has followed a link`, async ({
    game,
    context,
  }) => {
    await game.open();
    await beginCampaign(game);
    await game.open(link);
    await game.press("Escape");
    const own = await playOn(game);
    await new Game(await context.newPage()).open(FIGHT);
    await game.reload();
    expect(await game.stats()).toMatchObject(own);
  });
}

test("a tab that heard of no change does not delete the newer run by quitting", async ({
  game,
  page,
  context,
}) => {
  await page.addInitScript(() =>
    window.addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await game.open();
  await beginCampaign(game);
  const second = new Game(await context.newPage());
  await second.open();
  const later = await playOn(second);

  await game.press("ArrowUp", "Enter", "ArrowDown", "Enter");
  await close(second);
  await game.open();
  expect(await game.stats()).toMatchObject(later);
});

test("a campaign begun on a link's page is what a reload brings back", async ({ game, page }) => {
  await game.open(`${FIGHT}&profile=nokia-6300`);
  await game.press("Escape", "ArrowUp", "Enter", "Escape", "ArrowUp");
  const campaign = await beginCampaign(game);
  await game.reload();
  expect(await game.stats()).toMatchObject(campaign);
  expect(new URL(page.url()).search).toBe("?profile=nokia-6300");
});

test("after a link, Play asks before it ends the campaign that is waiting", async ({ game }) => {
  await game.open();
  const campaign = await beginCampaign(game);
  await game.open(FIGHT);
  await game.press("Escape", "ArrowUp", "Enter", "Escape", "ArrowUp", "Enter", "Enter");
  expect((await game.stats()).screen).toBe("question");
  await game.reload();
  expect(await game.stats()).toMatchObject(campaign);
});

test("a link's campaign survives a reload, beside the one that is waiting", async ({
  game,
  page,
}) => {
  await game.open();
  const waiting = await beginCampaign(game);
  await game.open("scene=campaign");
  await expect(page.locator("#notices")).toContainText("Another campaign is waiting");
  await game.press("Escape");
  const linked = await playOn(game);

  await game.reload();
  expect(await game.stats()).toMatchObject(linked);
  await game.open();
  expect(await game.stats()).toMatchObject(waiting);
});

test("the click that brings the window back does nothing else", async ({ game, page }) => {
  await game.open();
  const campaign = await beginCampaign(game);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await game.play(20);
  await page.locator("#screen").click();
  await game.play(20);
  expect(await game.stats()).toMatchObject(campaign);

  await page.locator("#screen").click();
  await game.play(1);
  expect((await game.stats()).screen).toBe("question");
});
