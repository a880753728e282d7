import { readFileSync } from "node:fs";
import { expect, FIGHT, kunlun, seriousFaults, test } from "./game";

const RINGS = "--scene kunlun-rings --difficulty normal --seed 1";
const ODD = 'name = "<b>Odd</b>"\nwidth = 97\nheight = 333\ncolor_bits = 12\nheap_kb = 300\n';

test.beforeEach(async ({ workshop }) => {
  await workshop.visit(`bench.html?${FIGHT}&frame=60`);
  await workshop.costed();
});

test("the table, the worst frame and the Play page all agree with kunlun sweep", async ({
  workshop,
  page,
}) => {
  const found = kunlun(`sweep ${RINGS}`);
  await workshop.swept();
  for (const it of found) {
    await expect(page.locator(`[data-profile=${it.profile}] td`)).toHaveText([
      it.peak_ms.toFixed(1),
      it.p95_ms.toFixed(1),
      String(it.over_budget),
      String(it.worst_frame),
      /\w/,
      `${it.memory_kb.toLocaleString("en")} / ${it.heap_kb.toLocaleString("en")}`,
      "full",
    ]);
  }
  const { worst_frame, peak_ms, profile } = found[0];
  await workshop.click("Worst frame");
  expect(await workshop.stats()).toMatchObject({
    profile,
    frame: worst_frame,
    handset_ms: peak_ms,
  });
  const parts = await page.locator("#parts td:nth-child(3)").allTextContents();
  expect(parts.reduce((sum, ms) => sum + Number(ms), 0)).toBeCloseTo(peak_ms, 0);

  await workshop.open(`${FIGHT}&profile=${profile}&autopilot=1`);
  await workshop.play(worst_frame - 1);
  expect(await workshop.stats()).toMatchObject({ frame: worst_frame, handset_ms: peak_ms });
});

test("stepping back and scrubbing return to the very same picture", async ({ workshop, page }) => {
  const picture = await workshop.picture();
  await workshop.click("Step forward");
  expect(await workshop.picture()).not.toBe(picture);
  await workshop.press("Comma");
  expect(await workshop.picture()).toBe(picture);

  for (const frame of ["300", "60"]) {
    await page.getByLabel("Scrub").fill(frame);
    await workshop.refresh(1, 0);
    expect((await workshop.stats()).frame).toBe(Number(frame));
  }
  expect(await workshop.picture()).toBe(picture);
});

test("it runs from a quarter to eight times the speed", async ({ workshop, page }) => {
  await workshop.click("Play");
  for (const [speed, frames] of [
    ["0.25", 5],
    ["8", 160],
  ] as const) {
    await page.getByLabel("Speed", { exact: true }).selectOption(speed);
    await workshop.play(4);
    const { frame } = await workshop.stats();
    await workshop.play(20);
    expect((await workshop.stats()).frame - frame).toBe(frames);
  }
});

test("any handsets show side by side, and H cycles the main one", async ({ workshop, page }) => {
  await page.getByRole("checkbox", { name: "Nokia N80" }).check();
  await page.getByRole("checkbox", { name: "Nokia 7610" }).uncheck();
  await workshop.press("KeyH");
  await expect(page.locator(".card h2")).toHaveText([/6101/, /E398/, /K800/, /N80/]);
  await expect(page.locator(".card b")).toHaveText(Array(4).fill(/\d\.\d/));
  expect(await workshop.stats()).toMatchObject({ profile: "nokia-6101", frame: 60 });
});

test("a key press shows each handset's own code, and hitboxes cover the bullets", async ({
  workshop,
  page,
}) => {
  await page.getByLabel("Driver").selectOption("person");
  await page.keyboard.down("ArrowDown");
  await workshop.press("KeyB");
  await expect(page.locator(".card samp")).toHaveText(["-6", "-2", "-2"]);
  await expect(page.locator("#presses li").first()).toContainText("keyPressed(-6)");
  const circles = (await page.locator("path.bullet").first().getAttribute("d"))?.match(/M/g);
  expect(circles).toHaveLength((await workshop.stats()).bullets);
});

test("a call suspends the game, and a key held through it counts as up", async ({
  workshop,
  page,
}) => {
  await page.getByLabel("Driver").selectOption("person");
  await workshop.click("Play");
  await page.keyboard.down("ArrowLeft");
  await workshop.play(2);
  const picture = await workshop.picture();
  await workshop.click("Incoming call");
  expect(await workshop.picture()).not.toBe(picture);
  await workshop.press("KeyQ");
  expect(await workshop.picture()).toBe(picture);
  expect((await workshop.stats()).paused).toBe(true);

  await workshop.click("Play");
  expect(await workshop.travel(() => workshop.play(3))).toEqual({ x: 0, y: 0 });
});

test("the PNG is the handset's size, the GIF is a GIF, and the replay verifies", async ({
  workshop,
}) => {
  const png = readFileSync((await workshop.download("PNG")).path);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([176, 204]);
  const gif = readFileSync((await workshop.download("GIF")).path);
  expect([gif.toString("ascii", 0, 6), gif.readUInt16LE(6)]).toEqual(["GIF89a", 176]);
  expect((await workshop.stats()).frame).toBe(60);

  const { path } = await workshop.download("Replay");
  expect(kunlun(`verify ${path}`)).toEqual(kunlun(`play ${RINGS}`));
  await workshop.choose("run.kunlun", readFileSync(path));
  await expect(workshop.page.getByLabel("Driver")).toHaveValue("recording");
});

test("a link reopens a steered run, on a handset that the reader lacks", async ({
  workshop,
  page,
}) => {
  await workshop.choose("odd.toml", ODD);
  await page.getByLabel("Driver").selectOption("person");
  await workshop.click("Play");
  await workshop.hold("ArrowLeft", 9);
  await workshop.click("Pause");
  await workshop.click("Link");
  const [link, picture, { frame }] = [page.url(), await workshop.picture(), await workshop.stats()];

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await workshop.visit(link);
  expect(await workshop.stats()).toMatchObject({ frame, profile: "own-odd", paused: true });
  expect(await workshop.picture()).toBe(picture);
});

test("an own handset shows at once, outlives a bad edit and a reload, and can be played", async ({
  workshop,
  page,
}) => {
  await workshop.choose("odd.toml", `\ufeff${ODD.replaceAll("\n", "\r\n")}`);
  await expect(page.locator(".card h2").first()).toHaveText("<b>Odd</b>");
  await workshop.click("Edit");
  await page.getByLabel("Your handset").fill(ODD.replace("97", "640"));
  await expect(page.locator("#screen")).toHaveAttribute("width", "640");
  await page.getByLabel("Your handset").fill(ODD.replace("97", "0"));
  await expect(page.locator("#handset-fault")).toHaveText(/Line 2, column 9: `width` must be/);
  const { path, name } = await workshop.download("Download");
  expect([name, readFileSync(path, "utf8")]).toEqual(["odd.toml", ODD.replace("97", "640")]);

  await workshop.choose("bad.toml", "name = 5");
  await expect(page.locator("#notices")).toContainText("bad.toml:1:8: `name` must be");
  await workshop.open(`${FIGHT}&profile=own-odd`);
  expect(await workshop.screen()).toMatchObject({ width: 640, height: 333 });
});

test("axe finds nothing serious", async ({ workshop, page }) => {
  await workshop.click("Edit");
  expect(await seriousFaults(page)).toEqual([]);
});

test("a run flown by hand can be wound back and watched without losing it", async ({
  workshop,
  page,
}) => {
  await page.getByLabel("Driver").selectOption("person");
  await workshop.click("Play");
  await workshop.hold("ArrowLeft", 9);
  const { frame, player } = await workshop.stats();
  await page.getByLabel("Scrub").fill(String(frame - 20));
  await workshop.refresh(1, 0);
  await workshop.click("Play");
  await workshop.play(20);
  expect(await workshop.stats()).toMatchObject({ frame, player });
});
