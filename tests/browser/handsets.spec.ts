import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, FIGHT, test } from "./game";

const PROFILES = readdirSync(join(__dirname, "../../profiles"))
  .filter((file) => file.endsWith(".toml"))
  .map((file) => basename(file, ".toml"));

test.beforeEach(({ game }) => game.open(FIGHT));

test("switching handsets resizes the canvas and keeps the fight", async ({ game }) => {
  await game.hold("ArrowLeft", 5);
  await game.play(50);
  const { frame, bullets, player, score } = await game.stats();
  expect(bullets).toBeGreaterThan(0);

  await game.pick("nokia-7210");
  expect(await game.stats()).toMatchObject({
    profile: "nokia-7210",
    frame,
    bullets,
    player,
    score,
  });

  await game.play(5);
  expect(await game.screen()).toMatchObject({ width: 128, height: 128 });
  expect(await game.stats()).toMatchObject({ frame: frame + 5, screen: "fight" });
});

test("after a pick, the arrows steer and leave the picker alone", async ({ game, page }) => {
  await game.pick("nokia-6300");

  expect((await game.travel(() => game.hold("ArrowUp", 3))).y).toBeLessThan(0);
  await expect(page.locator("#profile")).toHaveValue("nokia-6300");
});

test("a reload keeps the handset that was picked", async ({ game, page }) => {
  await game.pick("nokia-e61");
  await page.reload();
  await expect(page.locator("#profile")).toHaveValue("nokia-e61");
});

test("a 240x320 screen is doubled in a 1280x720 window", async ({ game }) => {
  expect((await game.screen()).shown).toMatchObject({ width: 480, height: 640 });
});

test("every screen takes three quarters of a desktop window's height", async ({ game, page }) => {
  for (const [width, height] of [
    [1366, 657],
    [1280, 720],
    [1024, 768],
    [1920, 950],
    [2560, 1300],
    [800, 600],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const profile of PROFILES) {
      await game.pick(profile);
      const { shown } = await game.screen();
      const where = `${profile} at ${width}x${height}`;
      expect(shown.height, where).toBeGreaterThanOrEqual(0.75 * height);
      expect(shown.bottom, where).toBeLessThanOrEqual(height);
    }
  }
});

test("a fractional scale is the next whole one, smoothed down", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  const enlargement = page.locator("#enlargement");
  await expect(enlargement).toHaveJSProperty("width", 480);
  await game.play(60);
  expect(await enlargement.boundingBox()).toEqual(await page.locator("#screen").boundingBox());
  const strays = await page.evaluate(() => {
    const [small, large] = ["screen", "enlargement"].map((id) => {
      const canvas = document.getElementById(id) as HTMLCanvasElement;
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(image?.data.buffer ?? []);
    });
    const source = (at: number) => Math.floor(at / 960) * 240 + Math.floor((at % 480) / 2);
    return large.filter((pixel, at) => pixel !== small[source(at)]).length;
  });
  expect(strays).toBe(0);
});

test("at any width, keys stand by their action and a notice is off the screen", async ({
  game,
  page,
}) => {
  await game.open("seed=nonsense");
  for (const width of [375, 600, 820, 1024, 1366, 1920, 2560]) {
    await page.setViewportSize({ width, height: width < 1900 ? 657 : 1000 });
    await expect.poll(() => game.strays("#notices div"), `${width}`).toEqual([]);
    const isPocket = await page.locator("#show-drawer").isVisible();
    if (isPocket) await page.locator("#show-drawer").click();
    const offsets = await page.locator(".controls dd").evaluateAll((rows) => {
      const middle = (it: Element) => it.getBoundingClientRect().y + it.clientHeight / 2;
      return rows.map((keys) => Math.abs(middle(keys) - middle(keys.previousElementSibling)));
    });
    expect(Math.max(...offsets), `${width}`).toBeLessThan(2);
    if (isPocket) await page.keyboard.press("Escape");
  }
});

const WINDOWS = [
  { width: 1280, height: 720, ratio: 1 },
  { width: 1536, height: 730, ratio: 1.25 },
  { width: 360, height: 640, ratio: 1 },
  { width: 360, height: 640, ratio: 3 },
];

for (const { width, height, ratio } of WINDOWS) {
  test.describe(`at ${width}x${height} and a pixel ratio of ${ratio}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: ratio });

    test("every screen is in view, in exact pixels if asked", async ({ game, page }) => {
      await page.getByLabel("Exact pixels").dispatchEvent("click");
      for (const profile of PROFILES) {
        await game.pick(profile);
        await game.play(1);
        const screen = await game.screen();
        const scale = Math.round((screen.shown.width * ratio) / screen.width);

        expect(screen.shown.width * ratio, profile).toBeCloseTo(screen.width * scale, 1);
        expect(screen.shown.height * ratio, profile).toBeCloseTo(screen.height * scale, 1);
        expect(screen.shown.left, profile).toBeGreaterThanOrEqual(0);
        expect(screen.shown.right, profile).toBeLessThanOrEqual(width);
        expect(screen.shown.bottom, profile).toBeLessThanOrEqual(height);
        const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(pageWidth, profile).toBeLessThanOrEqual(width);
      }
    });
  });
}

test("full screen gives the handset the whole window", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(async () => (await game.screen()).shown.height).toBe(1080);
});

test("the LCD look changes what is seen, and is remembered", async ({ game, page }) => {
  await game.press("Escape");
  const plain = await page.locator("#glass").screenshot();
  await page.getByLabel("LCD look").check();
  await game.play(1);
  expect(await page.locator("#glass").screenshot()).not.toEqual(plain);
  await game.reload();
  await expect(page.getByLabel("LCD look")).toBeChecked();
});
