import { expect, FIGHT, test } from "./game";

test("with no parameters, the K800 shows the title, three presses from stage 1", async ({
  game,
}) => {
  await game.open();
  expect(await game.stats()).toMatchObject({ profile: "sony-ericsson-k800", screen: "title" });

  await game.press("Enter", "Enter", "Enter");
  expect((await game.stats()).screen).toBe("fight");
});

test("a scene starts on the handset named, and fires within two seconds", async ({
  game,
  page,
}) => {
  await game.open(`profile=motorola-e398&${FIGHT}`);
  await game.play(49);

  const stats = await game.stats();
  expect(stats).toMatchObject({
    frame: expect.any(Number),
    profile: "motorola-e398",
    paused: false,
    host_ms: expect.any(Number),
    player: { x: expect.any(Number), y: expect.any(Number) },
  });
  expect(stats.bullets).toBeGreaterThan(0);
  expect(stats.handset_ms).toBeGreaterThan(0);
  expect(await game.screen()).toMatchObject({ width: 176, height: 204 });
  await expect(page.locator("#profile")).toHaveValue("motorola-e398");
  await expect(page.locator("#notices")).toBeEmpty();
});

test("the difficulty sets how dense the rings are", async ({ game }) => {
  const firstVolley = async (difficulty: string) => {
    await game.open(`scene=kunlun-rings&difficulty=${difficulty}`);
    for (let frame = 0; frame < 50 && (await game.stats()).bullets === 0; frame++) {
      await game.play(1);
    }
    return (await game.stats()).bullets;
  };

  const normal = await firstVolley("normal");
  expect(normal).toBeGreaterThan(0);
  expect(await firstVolley("original")).toBe(normal * 4);
});

test("the same address paints the same picture", async ({ game, page }) => {
  const picture = async () => {
    await game.open(FIGHT);
    while ((await game.stats()).frame < 60) await game.refresh(3, 10);
    return page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };

  expect(await picture()).toBe(await picture());
});

for (const parameter of ["profile", "scene", "difficulty", "seed"]) {
  test(`a bad ${parameter} gets a notice, shown as text`, async ({ game, page }) => {
    await game.open(`${parameter}=${encodeURIComponent("<i>nonsense</i>")}`);
    await game.play(2);

    const notices = page.locator("#notices");
    await expect(notices).toContainText("<i>nonsense</i>");
    await expect(notices.locator("i")).toHaveCount(0);

    await notices.getByRole("button", { name: "Dismiss" }).click();
    await expect(notices).toBeEmpty();
  });
}

test("the page loads without errors, and only from its own folder", async ({ game, page }) => {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(`${process.env.KUNLUN_SITE}`)) faults.push(request.url());
  });

  await game.open(FIGHT);
  await game.play(25);
  expect(faults).toEqual([]);
});
