import type { CDPSession, Page } from "@playwright/test";
import { expect, FIGHT, test } from "./game";

test.use({
  viewport: { width: 412, height: 915 },
  deviceScaleFactor: 2.625,
  hasTouch: true,
  isMobile: true,
});

type Spot = { x: number; y: number };

/** Real touches, several at once. */
class Fingers {
  #down: (Spot & { id: number })[] = [];

  constructor(readonly browser: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  async put(id: number, spot: Spot): Promise<void> {
    const isNew = this.#down.every((finger) => finger.id !== id);
    this.#down = [...this.#down.filter((finger) => finger.id !== id), { id, ...spot }];
    const type = isNew ? "touchStart" : "touchMove";
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints: this.#down });
  }

  async lift(type: "touchEnd" | "touchCancel" = "touchEnd"): Promise<void> {
    this.#down = [];
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }
}

async function middleOf(page: Page, key: string): Promise<Spot> {
  const box = await page.locator(`#drawing .key[data-key="${key}"]`).boundingBox();
  if (!box) throw new Error(`The ${key} key is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a first visit is in stage 1 after three taps", async ({ game, page }) => {
  await game.open();
  for (const screen of ["difficulty", "briefing", "fight"]) {
    await page.touchscreen.tap(206, 120);
    await game.play(1);
    expect((await game.stats()).screen).toBe(screen);
  }
});

test("a tap on a row chooses it, and a swipe moves through a menu", async ({ game, page }) => {
  await game.open();
  const fingers = await Fingers.on(page);
  await fingers.put(0, { x: 200, y: 300 });
  await fingers.put(0, { x: 200, y: 255 });
  await fingers.lift();
  await game.play(1);
  await expect(page.locator("#narration")).toContainText("Practice");

  const { top, height } = (await game.screen()).shown;
  await page.touchscreen.tap(206, top + 0.79 * height);
  await game.play(1);
  expect((await game.stats()).screen).toBe("scores");
});

test("a tap on a soft key's label presses it", async ({ game, page }) => {
  await game.open();
  await game.press("Enter");
  const { right, bottom } = (await game.screen()).shown;
  await page.touchscreen.tap(right - 20, bottom - 6);
  await game.play(1);
  expect((await game.stats()).screen).toBe("title");
});

test("the ship follows a drag as far as it went, within its speed limit", async ({
  game,
  page,
}) => {
  await game.open(FIGHT);
  const limit = -(await game.travel(() => game.hold("ArrowUp", 1))).y;
  const fingers = await Fingers.on(page);
  await fingers.put(0, { x: 300, y: 300 });
  await fingers.put(0, { x: 200, y: 300 });

  const strides: number[] = [];
  for (let frame = 0; frame < 20; frame++) strides.push(-(await game.travel(() => game.play(1))).x);
  const across = (await game.screen()).shown.width;
  expect(Math.max(...strides)).toBeCloseTo(limit, 1);
  expect(strides.reduce((sum, stride) => sum + stride)).toBeCloseTo((100 * 176) / across, 0);
});

test("a flick takes the ship as far as the finger went", async ({ game, page }) => {
  await game.open(FIGHT);
  const fingers = await Fingers.on(page);
  await fingers.put(0, { x: 300, y: 300 });
  await fingers.put(0, { x: 150, y: 300 });
  await fingers.lift();
  const across = (await game.screen()).shown.width;
  expect((await game.travel(() => game.play(25))).x).toBeCloseTo((-150 * 176) / across, 0);
});

test("turning the phone pauses", async ({ game, page }) => {
  await game.open(FIGHT);
  await page.setViewportSize({ width: 915, height: 412 });
  await expect.poll(async () => (await game.stats()).paused).toBe(true);
});

test("a dragged run replays to the same place", async ({ game, page }) => {
  await game.open(FIGHT);
  const fingers = await Fingers.on(page);
  await fingers.put(0, { x: 200, y: 400 });
  await fingers.put(0, { x: 263, y: 371 });
  await game.play(15);
  await fingers.lift();
  const { player } = await game.stats();

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Replays" }).click();
  await page.getByRole("button", { name: "Watch" }).click();
  await game.play(30);
  expect(await game.stats()).toMatchObject({ screen: "replay_end", player });
});

test("a second finger raises the Bell", async ({ game, page }) => {
  await game.open(FIGHT);
  await game.play(10);
  const fingers = await Fingers.on(page);
  await fingers.put(0, { x: 100, y: 300 });
  await fingers.put(0, { x: 130, y: 300 });
  await game.play(1);
  expect((await game.stats()).coins).toBe(2);
  await fingers.put(1, { x: 300, y: 300 });
  await game.play(1);
  expect((await game.stats()).coins).toBe(0);
});

test("thumbs slide over the keys, two at once, and a cancel lets go", async ({ game, page }) => {
  await game.open(FIGHT);
  const fingers = await Fingers.on(page);
  await fingers.put(0, await middleOf(page, "left"));
  await fingers.put(1, await middleOf(page, "0"));
  await game.play(2);
  expect(await game.lit()).toEqual(["0", "left"]);

  await fingers.put(0, await middleOf(page, "right"));
  expect((await game.travel(() => game.play(2))).x).toBeGreaterThan(0);
  expect(await game.lit()).toEqual(["0", "right"]);

  await fingers.lift("touchCancel");
  expect(await game.travel(() => game.play(2))).toEqual({ x: 0, y: 0 });
  expect(await game.lit()).toEqual([]);
});

test("neither rapid taps nor a pinch zoom the page", async ({ game, page }) => {
  await game.open(FIGHT);
  const { browser } = await Fingers.on(page);
  const touch = { x: 206, y: 400, gestureSourceType: "touch" } as const;
  await browser.send("Input.synthesizeTapGesture", { ...touch, tapCount: 2 });
  await browser.send("Input.synthesizePinchGesture", { ...touch, scaleFactor: 2 });
  expect(await page.evaluate(() => window.visualViewport?.scale)).toBe(1);
});

for (const [width, height] of [
  [412, 915],
  [915, 412],
  [360, 640],
  [640, 360],
  [375, 553],
  [390, 664],
] as const) {
  test(`at ${width}x${height} each screen nearly spans the window, clear of the keys and the meter`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(FIGHT);
    for (const profile of ["sony-ericsson-k800", "nokia-7610", "nokia-e61", "motorola-e398"]) {
      await game.pick(profile);
      await game.play(1);
      const { shown } = await game.screen();
      expect(Math.max(shown.width / width, shown.height / height), profile).toBeGreaterThan(0.9);
      expect(await game.strays("#bar > *, #drawing .cap"), profile).toEqual([]);
    }
    await expect(page.locator("#slim-reading")).toHaveText(/\d\.\d ms/);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    expect(overflow).toEqual([0, 0]);
  });
}
