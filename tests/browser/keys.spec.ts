import { expect, FIGHT, test } from "./game";

test.beforeEach(({ game }) => game.open(FIGHT));

const LAYOUTS = {
  arrows: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  WASD: ["KeyW", "KeyA", "KeyS", "KeyD"],
  digits: ["Digit2", "Digit4", "Digit8", "Digit6"],
};

for (const [name, keys] of Object.entries(LAYOUTS)) {
  test(`${name} move the ship, and do not scroll the page`, async ({ game, page }) => {
    const headings = [];
    for (const key of keys) {
      const { x, y } = await game.travel(() => game.hold(key, 3));
      headings.push([Math.sign(x), Math.sign(y)]);
    }

    expect(headings).toEqual([
      [0, -1],
      [-1, 0],
      [0, 1],
      [1, 0],
    ]);
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  });
}

test("Shift slows the ship", async ({ game, page }) => {
  const free = await game.travel(() => game.hold("ArrowRight", 5));
  await page.keyboard.down("Shift");
  const focused = await game.travel(() => game.hold("ArrowRight", 5));

  expect(focused.x).toBeGreaterThan(0);
  expect(focused.x).toBeLessThan(free.x);
});

test("a tap between two frames still counts", async ({ game, page }) => {
  const { x } = await game.travel(async () => {
    await page.keyboard.press("ArrowLeft");
    await game.play(2);
  });
  expect(x).toBeLessThan(0);
});

test("Escape pauses the fight", async ({ game }) => {
  await game.hold("Escape", 1);

  expect(await game.stats()).toMatchObject({ paused: true, screen: "paused" });
  expect(await game.travel(() => game.hold("ArrowLeft", 3))).toEqual({ x: 0, y: 0 });
});

test("a drawn key lights while its keyboard key is held", async ({ game, page }) => {
  await page.keyboard.down("ArrowLeft");
  await game.play(1);
  await expect(page.locator(".lit")).toHaveAttribute("data-key", "left");

  await page.keyboard.up("ArrowLeft");
  await game.play(2);
  await expect(page.locator(".lit")).toHaveCount(0);
});

test("a drawn key steers until the mouse is released, anywhere", async ({ game, page }) => {
  await page.getByRole("button", { name: "6 key" }).hover();
  await page.mouse.down();
  expect((await game.travel(() => game.play(3))).x).toBeGreaterThan(0);

  await page.mouse.move(5, 5);
  await page.mouse.up();
  expect(await game.travel(() => game.play(3))).toEqual({ x: 0, y: 0 });
});
