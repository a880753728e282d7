/** The Bench in a hurry: stray keys, reloads, second tabs, and answers asked for too soon. */

import { readFileSync } from "node:fs";
import { expect, FIGHT, kunlun, test, Workshop } from "./game";

const CAMPAIGN = readFileSync(`${__dirname}/../samples/campaign-1.kunlun`);

test("a shortcut with Shift in it does not steer, and a take-over can be undone", async ({
  workshop,
  page,
}) => {
  await workshop.visit(`bench.html?${FIGHT}&frame=60`);
  await workshop.costed();
  const verdict = await page.locator("#verdict").textContent();
  await page.locator("#driver").selectOption("person");
  await workshop.click("Play");
  await page.keyboard.down("Shift");
  await workshop.press("KeyH");
  await page.keyboard.up("Shift");
  await expect(page.locator("#frames")).toHaveText("of 661");
  await workshop.hold("ArrowLeft", 5);
  await expect(page.locator("#frames")).not.toHaveText("of 661");
  await workshop.press("KeyH", "KeyU");
  await workshop.costed();
  await expect(page.locator("#frames")).toHaveText("of 661");
  await expect(page.locator("#verdict")).toHaveText(String(verdict));
  await expect(page.locator("#driver")).toHaveValue("expert");
});

test("a reload keeps an opened replay, and never brings back an older link's run", async ({
  workshop,
  page,
}) => {
  await workshop.visit(`bench.html?${FIGHT}&frame=60`);
  await workshop.choose("run.kunlun", CAMPAIGN);
  await workshop.workUntil("#scene:has([value=campaign]:checked)");
  await page.locator("#frame").fill("900");
  await workshop.refresh(3, 0);
  const picture = await workshop.picture();
  expect(page.url()).not.toContain("scene");
  await workshop.reload();
  await workshop.refresh(3, 0);
  expect((await workshop.stats()).frame).toBe(900);
  expect(await workshop.picture()).toBe(picture);
  await expect(page.locator("#driver")).toHaveValue("recording");
});

test("a link of the first release that has lost its run says so", async ({ workshop, page }) => {
  await workshop.visit("bench.html?profile=nokia-7610&frame=90");
  await expect(page.locator("#notices")).toContainText("This link names no run");
});

test("the worst frame is waited for, and nothing is handed over meanwhile", async ({
  workshop,
  page,
}) => {
  const [{ worst_frame }] = kunlun("sweep --scene kunlun --profile motorola-e398");
  await workshop.visit("bench.html?scene=kunlun");
  await page.keyboard.press("KeyO");
  await workshop.refresh(1, 0);
  for (const name of ["PNG", "GIF", "Link"])
    await expect(page.getByRole("button", { name })).toBeDisabled();
  await workshop.workUntil("#copy-link:enabled");
  expect((await workshop.stats()).frame).toBe(worst_frame);
});

test("costing can be stopped, and the Frame field shows the frame on the screen", async ({
  workshop,
  page,
}) => {
  await workshop.visit("bench.html?scene=campaign&frame=1");
  await workshop.click("Stop");
  const recorded = await page.locator("#frames").textContent();
  await workshop.refresh(5, 0);
  await expect(page.locator("#frames")).toHaveText(String(recorded));

  await page.locator("#scene").selectOption("kunlun-rings");
  await workshop.costed();
  await page.locator("#frame").fill("99999");
  await workshop.costed();
  await expect(page.locator("#frame")).toHaveValue("661");
});

test("an edited copy is not measured, has a name of its own, and outlasts a switch and a second tab", async ({
  workshop,
  page,
  context,
}) => {
  const editor = page.locator("#handset-text");
  const edit = async (from: RegExp, to: string, text = editor) =>
    text.fill((await text.inputValue()).replace(from, to));
  await workshop.visit("bench.html?scene=kunlun-rings&frame=1");
  const other = new Workshop(await context.newPage());
  await other.visit("bench.html?scene=kunlun-rings&frame=1");
  await workshop.click("Edit");
  for (const speed of [3, 4]) {
    await page.locator("#profile").selectOption("nokia-7610");
    await edit(/vm_mhz = .*/, `vm_mhz = ${speed}`);
    await page.locator("#profile").selectOption("nokia-n80");
  }
  const names = other.page.locator("#profile option", { hasText: "My " });
  await expect(names).toHaveText(["My Nokia 7610", "My Nokia 7610 (2)"]);
  for (const it of [workshop, other])
    await it.page.locator("#profile").selectOption("own-nokia-7610");
  await workshop.refresh(1, 0);
  await expect(page.locator("#basis")).toHaveText("assumed speeds");

  await other.click("Edit");
  await edit(/heap_kb = .*/, "heap_kb = 777", other.page.locator("#handset-text"));
  await expect(editor).toHaveValue(/heap_kb = 777.*vm_mhz = 3/s);
});

test("at 390 px a name keeps to its lines, and the timeline is in the window with the screen", async ({
  workshop,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await workshop.visit(`bench.html?${FIGHT}&frame=60`);
  await workshop.swept();
  await expect(page.locator("#timeline")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#screen")).toBeInViewport();
  const { height } = await page.locator("[data-profile=sony-ericsson-k750]").boundingBox();
  expect(height).toBeLessThan(60);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
