import { expect, FIGHT, Game, test } from "./game";

const DEPARTURES = {
  "losing focus": () => window.dispatchEvent(new Event("blur")),
  "hiding the tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    return document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  },
};

for (const [name, depart] of Object.entries(DEPARTURES)) {
  test(`${name} pauses, and a key held through it counts as up`, async ({ game, page }) => {
    await game.open(FIGHT);
    await page.keyboard.down("ArrowLeft");
    await game.play(2);
    await page.evaluate(depart);
    const { frame } = await game.stats();
    await game.play(10);
    expect(await game.stats()).toMatchObject({ paused: true, frame });

    await page.keyboard.down("ArrowLeft");
    expect(await game.travel(() => game.hold("Escape", 3))).toEqual({ x: 0, y: 0 });
    expect((await game.stats()).paused).toBe(false);
  });
}

test("a run survives a reload, and resumes paused", async ({ game }) => {
  await game.open(FIGHT);
  await game.hold("ArrowLeft", 7);
  await game.play(40);
  const { frame, player, bullets, score } = await game.stats();

  await game.reload();
  expect(await game.stats()).toMatchObject({ paused: true, frame, player, bullets, score });
  await game.press("Enter");
  expect((await game.stats()).frame).toBeGreaterThan(frame);
});

test("a campaign survives a closed tab, and a link tried meanwhile", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.press("Enter", "Enter", "Enter");
  await game.hold("ArrowRight", 9);
  const { frame, player } = await game.stats();
  const later = new Game(await context.newPage());
  await page.close({ runBeforeUnload: true });

  await later.open(FIGHT);
  expect(await later.stats()).toMatchObject({ paused: false, frame: 1 });
  await later.open();
  expect(await later.stats()).toMatchObject({ paused: true, frame, player });
});

test("a run that was quit does not come back", async ({ game }) => {
  await game.open();
  await game.press("Enter", "Enter", "Enter", "Escape", "ArrowUp", "Enter", "ArrowDown", "Enter");
  await game.reload();
  expect((await game.stats()).screen).toBe("title");
});

test("a stored run that is damaged is reported, and set aside", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("kunlun.run", "=\x89KUNLUN\n"));
  await game.open();
  await expect(page.locator("#notices")).toContainText("cut short");
  expect(await page.evaluate(() => localStorage["kunlun.run.aside.1"])).toBe("=\x89KUNLUN\n");
  expect((await game.stats()).screen).toBe("title");
});

test("mashing does not skip the game-over screen", async ({ game, page }) => {
  await game.open("scene=kunlun&difficulty=original");
  await page.evaluate(() => {
    while (window.kunlun.stats().screen === "fight") window.refresh(40);
  });
  await game.press("Enter", "Enter", "Enter");
  await game.hold("Enter", 20);
  expect((await game.stats()).screen).toBe("game_over");
  await game.press("Enter");
  expect((await game.stats()).screen).toBe("fight");
});

test("a campaign begun on a link's page outlives the next link", async ({ game }) => {
  await game.open(FIGHT);
  await game.press("Escape", "ArrowUp", "Enter", "Escape", "ArrowUp", "Enter", "Enter", "Enter");
  await game.hold("ArrowLeft", 5);
  const { frame, player } = await game.stats();
  await game.open(FIGHT);
  await game.open();
  expect(await game.stats()).toMatchObject({ paused: true, frame, player });
});

test("no key reaches the game while any dialog is open", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 720 });
  await game.open(FIGHT);
  for (const name of ["Menu", "Replays"]) await page.getByRole("button", { name }).click();
  await page.locator("#replays").getByRole("button", { name: "Close" }).click();
  await game.press("KeyP");
  expect((await game.stats()).paused).toBe(true);
});

test("opening the list of handsets pauses, by mouse or by key", async ({ game, page }) => {
  const picker = page.locator("#profile");
  for (const open of [() => picker.click(), () => picker.press("Space")]) {
    await game.open(FIGHT);
    await open();
    expect((await game.stats()).paused).toBe(true);
  }
});

test("once a dialog has closed, Enter and Space are the game's", async ({ game, page }) => {
  await game.open(FIGHT);
  for (const key of ["Enter", "Space"]) {
    await page.getByRole("button", { name: "Saves" }).press("Enter");
    await game.press("Escape", key);
    expect((await game.stats()).screen).toBe("fight");
  }
});
