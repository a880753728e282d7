/** Writing a whole stage in the Lab. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, kunlun, seriousFaults, test } from "./game";

const TEMPLATE = join(__dirname, "../../examples/stage");
const editor = (page: Page) => page.getByRole("textbox", { name: "source" });
const answer = (page: Page, text: string) => page.once("dialog", (it) => it.accept(text));

test.beforeEach(async ({ workshop, page }) => {
  await workshop.visit("lab.html");
  await workshop.click("New");
  await page.getByLabel("Start from").selectOption({ label: "A small stage" });
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await workshop.click("Create");
});

test("its files are edited, added and renamed, outlast a reload, and make a pack", async ({
  workshop,
  page,
}) => {
  answer(page, "willow.xml");
  await workshop.click("Add a file");
  await workshop.click("fans.toml");
  await editor(page).fill("seconds = 5\nbulletml = 'willow'");
  answer(page, "Dragon Gate");
  await workshop.click("Rename");
  await workshop.reload();

  await expect(page.locator("#pattern optgroup").first()).toHaveText("Dragon Gate.stages (draft)");
  await expect(page.locator("#status")).toHaveText(/no faults/);
  const { path, name } = await workshop.download("Download");
  expect(name).toBe("Dragon-Gate.stages");
  expect(kunlun(`play --stages ${path} --scene dragon-gate-fans`).fired).toBeGreaterThan(50);
  expect(await seriousFaults(page)).toEqual([]);
});

test("a fault marks its tab, leads to its line, and stops the stage from being sent", async ({
  workshop,
  page,
}) => {
  await workshop.click("whirl.toml");
  await editor(page).fill("[[barrage]]\ncount = 0");
  await workshop.click("stage.toml");
  await expect(page.locator("#file-tabs .fault")).toHaveText("whirl.toml !");
  await expect(page.locator("#copy-link")).toBeDisabled();
  await page.getByRole("button", { name: "whirl.toml, line 2" }).click();
  await expect(page.locator(".cm-activeLine")).toHaveText("count = 0");
});

test("it can be played from any wave or attack", async ({ workshop, page }) => {
  const framesFrom = async (label: string) => {
    await page.getByLabel("Play from").selectOption({ label });
    await workshop.costed();
    return Number((await page.locator("#frames").textContent())?.match(/\d+/));
  };
  const { path } = await workshop.download("Download");
  const whole = await framesFrom("The whole stage");
  expect(whole).toBe(kunlun(`play --stages ${path} --scene mine`).frames);
  expect(await framesFrom("Wave 3: crane")).toBeLessThan(whole - 150);
  await workshop.play(40);
  expect((await workshop.stats()).bullets).toBe(8);
  expect(await framesFrom("Bifang: Whirlwind")).toBe(
    kunlun(`play --stages ${path} --scene mine-whirl`).frames,
  );
});

test("the proof is the command's, is cleared by an edit, and shows a failure", async ({
  workshop,
  page,
}) => {
  test.slow();
  const verdict = page.locator("#proof-verdict");
  const { novice_hits } = kunlun(`fair ${(await workshop.download("Download")).path}`);
  await workshop.click("Prove it fair");
  await expect(verdict).toHaveText(/^Fair/, { timeout: 60_000 });
  await expect(page.locator("#proof-results")).toContainText(novice_hits[0].original.toFixed(1));

  await workshop.click("fans.toml");
  await editor(page).fill("seconds = 1\n[[barrage]]\ndirection = 270");
  await expect(verdict).not.toHaveText(/Fair/);
  await workshop.click("Prove it fair");
  await expect(verdict).toHaveText(/3 failures/, { timeout: 60_000 });
  await page.getByRole("button", { name: "Watch it" }).first().click();
  await workshop.play(2);
  expect((await workshop.stats()).player).toEqual({ x: 4, y: 196 });
});

test("keys and names are completed for the table that the cursor is in", async ({
  workshop,
  page,
}) => {
  const offered = page.locator(".cm-completionLabel");
  for (const [file, typed, first] of [
    ["fans.toml", "[[barrage]]\nburst_i", "burst_interval"],
    ["fans.toml", "hea", "health"],
    ["fans.toml", '[[barrage]]\nsprite = "pet', "petal"],
    ["stage.toml", "[[act]]\nwaves = [\n{ at = [1, 2], en", "enemy"],
    ["enemies.toml", "[[enemy]]\nroute = [{ ov", "over_player"],
  ]) {
    await page.locator("#file-tabs button", { hasText: file }).click();
    await editor(page).fill(typed);
    await editor(page).press("Control+Space");
    await workshop.workUntil(".cm-completionLabel");
    await expect(offered.first()).toHaveText(first);
  }
  await expect(page.locator(".cm-completionInfo")).toContainText("the player's column");
});

test("a folder's files open together as a stage, and the manual is a link away", async ({
  page,
}) => {
  await page.locator("#file").setInputFiles(readdirSync(TEMPLATE).map((it) => join(TEMPLATE, it)));
  await expect(page.locator("#pattern")).toHaveValue("draft/stage.stages");
  await expect(page.locator("#status")).toHaveText("A stage, with no faults");

  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Manual" }).click();
  const manual = await opened;
  await manual.getByRole("link", { name: "kunlun fair" }).click();
  await expect(manual.locator(":target")).toHaveText("Fairness");
});
