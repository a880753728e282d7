import { expect, FIGHT, test } from "./game";

// A real scale, as zoom gives. An emulated one lays the page out first and stretches it afterward.
const args = ["--force-device-scale-factor=1.1", "--window-size=1164,800"];
test.use({
  viewport: null,
  launchOptions: [({ launchOptions }, use) => use({ ...launchOptions, args }), { scope: "worker" }],
});

test("at 110% zoom, what reaches the monitor is the screen's pixels, each the same size", async ({
  game,
  page,
}) => {
  await game.open(FIGHT);
  const shot = (await page.screenshot()).toString("base64");
  const strays = await page.locator("#screen").evaluate(async (screen: HTMLCanvasElement, shot) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${shot}`)).blob(),
    );
    const box = screen.getBoundingClientRect();
    const [left, top, width, height] = [box.left, box.top, box.width, box.height].map((it) =>
      Math.round(it * devicePixelRatio),
    ) as [number, number, number, number];
    const pixels = (source: CanvasImageSource, ...place: [number, number, number, number]) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      if (context) context.imageSmoothingEnabled = false;
      context?.drawImage(source, ...place);
      return context?.getImageData(0, 0, width, height).data ?? [];
    };
    const shown = pixels(image, -left, -top, image.width, image.height);
    const doubled = pixels(screen, 0, 0, 2 * screen.width, 2 * screen.height);
    return shown.filter((value, index) => value !== doubled[index]).length;
  }, shot);
  expect(strays).toBe(0);
});
