import type { Page } from "@playwright/test";
import { expect, FIGHT, type Game, test } from "./game";

interface Pad {
  mapping?: string;
  axes?: Record<number, number>;
  buttons?: number[];
}

/** Plugs in a pad with these axes off centre and these buttons down, in the second slot. */
function show(page: Page, pad: Pad | null): Promise<void> {
  return page.evaluate((pad) => {
    const state = pad && {
      connected: true,
      mapping: pad.mapping ?? "standard",
      axes: Array.from({ length: 10 }, (_, index) => pad.axes?.[index] ?? 0),
      buttons: Array.from({ length: 17 }, (_, index) => ({
        pressed: pad.buttons?.includes(index) ?? false,
      })),
    };
    navigator.getGamepads = () => [null, state as unknown as Gamepad];
  }, pad);
}

const BUTTONS = { A: 0, B: 1, Back: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function press(game: Game, ...names: (keyof typeof BUTTONS)[]): Promise<void> {
  for (const buttons of names.flatMap((name) => [[BUTTONS[name]], []])) {
    await show(game.page, { buttons });
    await game.play(1);
  }
}

test.beforeEach(({ game }) => game.open(FIGHT));

for (const [name, pad] of Object.entries<Pad>({
  stick: { axes: { 0: -1, 1: -1 } },
  "D-pad": { buttons: [12, 14] },
  "D-pad sent as axes": { mapping: "", axes: { 6: -1, 7: -1 } },
  "D-pad sent as a hat": { mapping: "", axes: { 9: 1 } },
})) {
  test(`a ${name} plugged in mid-fight steers`, async ({ game, page }) => {
    await show(page, { mapping: pad.mapping });
    await game.play(1);
    await show(page, pad);
    const { x, y } = await game.travel(() => game.play(3));
    expect(x).toBeLessThan(-5);
    expect(y).toBeCloseTo(x, 1);
  });
}

test("a worn stick and a hat at rest do nothing, and half a lean is slower", async ({
  game,
  page,
}) => {
  const speedAt = async (axes) => {
    await show(page, { mapping: "", axes });
    const { x, y } = await game.travel(() => game.play(2));
    return Math.hypot(x, y);
  };
  expect(await speedAt({ 0: 0.15, 1: -0.12, 9: 1.2857 })).toBe(0);
  const half = await speedAt({ 0: 0.55 });
  expect(half).toBeGreaterThan(0);
  expect(half).toBeLessThan(0.6 * (await speedAt({ 0: -1 })));
});

test("unplugging pauses and lets go, and Start resumes", async ({ game, page }) => {
  await show(page, { buttons: [14] });
  await game.play(2);
  await show(page, null);
  await game.play(1);
  expect((await game.stats()).paused).toBe(true);

  await show(page, { buttons: [9] });
  expect(await game.travel(() => game.play(3))).toEqual({ x: 0, y: 0 });
  expect((await game.stats()).paused).toBe(false);
});

test("any axis can be bound, and the dead zone widened", async ({ game, page }) => {
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("button", { name: "Add a key or button for Right" }).click();
  await show(page, {});
  await game.play(1);
  await show(page, { axes: { 3: 1 } });
  await game.play(1);
  await page.getByLabel("dead zone").fill("60");
  await page.getByRole("button", { name: "Close" }).click();
  await show(page, { axes: { 0: -0.5 } });
  await game.press("Escape");

  expect((await game.travel(() => game.play(2))).x).toBe(0);
  await show(page, { axes: { 3: 1 } });
  expect((await game.travel(() => game.play(2))).x).toBeGreaterThan(0);
});

for (const [name, readings] of Object.entries({
  "from the start": [-1],
  "after being moved there": [0, -0.4, -1],
})) {
  test(`a throttle that rests off centre ${name} does not steer`, async ({ game, page }) => {
    const travel = await game.travel(async () => {
      for (const value of readings) {
        await show(page, { mapping: "", axes: { 6: value } });
        await game.play(3);
      }
    });
    expect(travel).toEqual({ x: 0, y: 0 });
  });
}

test("the keyboard beats a stick that is stuck, until that has centred", async ({ game, page }) => {
  await show(page, { axes: { 0: -1 } });
  await game.play(2);
  expect((await game.travel(() => game.hold("ArrowRight", 3))).x).toBeGreaterThan(10);
  expect((await game.travel(() => game.play(3))).x).toBe(0);

  await press(game, "Up");
  await show(page, { axes: { 0: -1 } });
  expect((await game.travel(() => game.play(3))).x).toBeLessThan(0);
});

test("a pad does nothing while another window has the focus", async ({ game, page }) => {
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await press(game, "Start", "Back");
  expect((await game.stats()).paused).toBe(true);

  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await press(game, "Start");
  expect((await game.stats()).paused).toBe(false);
});

test("a pad picks a handset, rebinds a button and watches a replay", async ({ game, page }) => {
  await game.play(30);
  await press(game, "Back", "Left");
  expect(await game.stats()).toMatchObject({ paused: true, profile: "sony-ericsson-k750" });

  await press(game, ...Array(4).fill("Down"), "A", "Down", "Down", "Left", "A", "Start");
  await expect(page.getByRole("button", { name: "Remove Pad Start from Up" })).toBeVisible();

  await press(game, "B", "Back", ...Array(5).fill("Down"), "A", "Down", "A");
  await game.play(40);
  expect((await game.stats()).screen).toBe("replay_end");
});

test("in a small window a pad opens the Menu, and B leads back to the fight", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 720 });
  await page.getByRole("button", { name: "Menu" }).waitFor();
  await press(game, "Back", "Down", "A", "Down", "Down", "A");
  await expect(page.getByLabel("Mute")).toBeChecked();
  await press(game, "B", "B");
  expect((await game.stats()).screen).toBe("fight");
});

test("the screen is kept awake during a fight, and no longer", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.title = "awake";
      return { release: async () => (document.title = "asleep") } as never;
    };
  });
  await game.open(FIGHT);
  await expect(page).toHaveTitle("awake");
  await press(game, "Start");
  await expect(page).toHaveTitle("asleep");
});
