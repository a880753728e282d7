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
  await page.getByRole("button", { name: "6 mno key" }).hover();
  await page.mouse.down();
  expect((await game.travel(() => game.play(3))).x).toBeGreaterThan(0);

  await page.mouse.move(5, 5);
  await page.mouse.up();
  expect(await game.travel(() => game.play(3))).toEqual({ x: 0, y: 0 });
});

test("a key is known by its place, whatever its letter", async ({ game, page }) => {
  // W's place on a French keyboard.
  const { y } = await game.travel(async () => {
    await page.dispatchEvent("body", "keydown", { code: "KeyW", key: "z" });
    await game.play(2);
  });
  expect(y).toBeLessThan(0);
});

test("the numpad is flipped and the top row is not", async ({ game }) => {
  const heading = async (key) => {
    const { x, y } = await game.travel(() => game.hold(key, 1));
    return [Math.sign(x), Math.sign(y)];
  };
  expect(await heading("Digit1")).toEqual([-1, -1]);
  expect(await heading("Numpad9")).toEqual([1, -1]);
  expect(await heading("Digit9")).toEqual([1, 1]);
  expect(await heading("Numpad1")).toEqual([-1, 1]);
});

test("two arrows make a diagonal that is no faster", async ({ game, page }) => {
  const straight = await game.travel(() => game.hold("ArrowLeft", 4));
  await page.keyboard.down("ArrowUp");
  const { x, y } = await game.travel(() => game.play(4));
  await page.keyboard.down("ArrowRight");
  const diagonal = await game.travel(() => game.play(4));

  expect([x, y]).toEqual([0, straight.x]);
  expect(diagonal.x).toBeCloseTo(-diagonal.y, 1);
  expect(Math.hypot(diagonal.x, diagonal.y)).toBeCloseTo(-straight.x, 1);
});

test("game keys steer, and leave the picker alone, even while it has focus", async ({
  game,
  page,
}) => {
  await page.locator("#profile").focus();
  const { y } = await game.travel(() => game.hold("ArrowUp", 3));
  await game.press("KeyS", "ArrowLeft");

  expect(y).toBeLessThan(0);
  await expect(page.locator("#profile")).toHaveValue("sony-ericsson-k800");
});

test("the picker can still be worked by keyboard", async ({ page }) => {
  await page.locator("#profile").focus();
  for (const key of ["Space", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#profile")).toHaveValue("sony-ericsson-k750");
});

test("typing in a field does not move the ship", async ({ game, page }) => {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  expect(await game.travel(() => game.press("KeyA", "KeyW"))).toEqual({ x: 0, y: 0 });
  await expect(page.locator("textarea")).toHaveValue("aw");
});

test("a remapped key is shown, works, and survives a reload", async ({ game, page }) => {
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("button", { name: "Add a key or button for Left", exact: true }).click();
  await page.keyboard.press("KeyJ");
  await page.getByRole("button", { name: "Remove A from Left" }).click();
  await page.keyboard.press("Escape");
  await game.play(1);

  await game.open(FIGHT);
  await expect(page.locator(".controls kbd").first()).toHaveText("↑ J ↓ →");
  expect((await game.travel(() => game.hold("KeyJ", 2))).x).toBeLessThan(0);
  expect((await game.travel(() => game.hold("KeyA", 2))).x).toBe(0);
});

test("Escape cancels Press it now, and leaves the dialog open", async ({ page }) => {
  await page.getByRole("button", { name: "Change" }).click();
  const before = await page.locator("#bindings").textContent();
  await page.getByRole("button", { name: "Add a key or button for Focus" }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator("#bindings")).toBeVisible();
  expect(await page.locator("#bindings").textContent()).toBe(before);
});

test("taking an action's only key is told of, and How to play names the new one", async ({
  game,
  page,
}) => {
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("button", { name: "Add a key or button for Focus" }).click();
  await page.keyboard.press("KeyQ");
  await expect(page.locator("#unbound")).toHaveText("Left soft key has no key.");

  await game.press("Escape", "ArrowUp", "Enter", "Escape", "ArrowUp", "ArrowUp", "Enter");
  await expect(page.locator("#narration")).toContainText(/by arrows or .* Hold 0 \(Q\)/);
});

const SHIFT = { code: "ShiftLeft", key: "Shift" };
const SHIFTED_4 = { code: "Numpad4", key: "ArrowLeft", modifierNumLock: true };

/** What Windows sends, and the handset's keys that should then be down. */
const WINDOWS_SHIFTS = {
  "a Shift that is hidden around a numpad digit is still held": [
    [
      ["keydown", { ...SHIFT, shiftKey: true }],
      ["keyup", SHIFT],
      ["keydown", SHIFTED_4],
    ],
    ["0", "4"],
  ],
  "a Shift that came up while it was hidden is let go": [
    [
      ["keydown", { ...SHIFT, shiftKey: true }],
      ["keyup", SHIFT],
      ["keydown", SHIFTED_4],
      ["keyup", { ...SHIFTED_4, key: "4" }],
    ],
    [],
  ],
  "one release does for two Shifts": [
    [
      ["keydown", { ...SHIFT, shiftKey: true }],
      ["keydown", { ...SHIFT, code: "ShiftRight", shiftKey: true }],
      ["keyup", { ...SHIFT, code: "ShiftRight" }],
    ],
    [],
  ],
} as const;

for (const [name, [events, down]] of Object.entries(WINDOWS_SHIFTS)) {
  test(name, async ({ game, page }) => {
    for (const [type, event] of events) await page.dispatchEvent("body", type, event);
    await game.play(3);
    expect(await game.lit()).toEqual(down);
  });
}
