import { expect, FIGHT, seriousFaults, test } from "./game";

test("axe finds nothing serious on the page or in its dialogs", async ({ game, page }) => {
  await game.open(FIGHT);
  expect(await seriousFaults(page)).toEqual([]);
  for (const name of ["Change", "Replays", "Saves"]) {
    await page.getByRole("button", { name }).click();
    expect(await seriousFaults(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: "Menu" }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Menu" }).click();
  expect(await seriousFaults(page)).toEqual([]);
});

test("Tab reaches every control", async ({ game, page }) => {
  await game.open();
  const controls = page.locator("main :is(a, button, input, select):visible");
  const count = await controls.count();
  expect(count).toBeGreaterThan(6);
  for (let index = 0; index < count; index++) {
    await page.keyboard.press("Tab");
    await expect(controls.nth(index)).toBeFocused();
  }
});

test("the handset's menus are put into words", async ({ game, page }) => {
  await game.open();
  await game.press("Enter", "ArrowDown");
  await expect(page.locator("#narration")).toHaveText(/Difficulty\s+Hard/);
});

test("the title holds still when the system asks for less motion", async ({ game, page }) => {
  const moves = async () => {
    const picture = () =>
      page.locator("#screen").evaluate((it: HTMLCanvasElement) => it.toDataURL());
    await game.play(10);
    const before = await picture();
    await game.play(30);
    return before !== (await picture());
  };
  await game.open();
  expect(await moves()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moves()).toBe(false);
});

for (const [lack, remove] of Object.entries({
  WebAssembly: () => Reflect.deleteProperty(window, "WebAssembly"),
  "a canvas": () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
})) {
  test(`a browser without ${lack} is told so`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto(`${process.env.KUNLUN_SITE}`);
    await expect(page.getByRole("alert")).toHaveText(/This browser lacks/);
  });
}

test("a browser without sound, gamepads or workers plays on", async ({ game, page }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, "AudioContext");
    Reflect.deleteProperty(Navigator.prototype, "getGamepads");
    Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  });
  await game.open(FIGHT);
  expect((await game.travel(() => game.hold("ArrowLeft", 2))).x).toBeLessThan(0);
});

test("a page whose scripts do not arrive says so", async ({ page }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${process.env.KUNLUN_SITE}`);
  await expect(page.getByRole("alert")).toHaveText(/did not load/);
});
