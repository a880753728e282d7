import type { Page } from "@playwright/test";
import { expect, FIGHT, test } from "./game";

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

test.beforeEach(({ game }) => game.open(FIGHT));

for (const [name, pad] of Object.entries<Pad>({
  stick: { axes: { 0: -1, 1: -1 } },
  "D-pad": { buttons: [12, 14] },
  "D-pad sent as axes": { mapping: "", axes: { 6: -1, 7: -1 } },
  "D-pad sent as a hat": { mapping: "", axes: { 9: 1 } },
})) {
  test(`a ${name} plugged in mid-fight steers`, async ({ game, page }) => {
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
