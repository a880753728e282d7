/** What the first version of each page left in local storage, which every later one must open. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, kunlun, test } from "./game";

const pathOf = (name: string) => join(__dirname, "../samples", name);
const sample = (name: string) => readFileSync(pathOf(name), "latin1");

const STORED = {
  "kunlun.save": sample("save-1.toml"),
  "kunlun.run.practice": `=${sample("replay-1.kunlun")}`,
  "kunlun.handset.own-sample": sample("profile-1.toml"),
  "kunlun.draft.sample.toml": sample("barrage-1.toml"),
  "kunlun.draft.sample.stages": sample("stage-draft-1.json"),
  "kunlun.stages.0": `Sample\n${readFileSync(pathOf("pack-1.stages"), "base64url")}`,
  "kunlun.lab.open": "draft/sample.toml",
};

test.beforeEach(({ page }) =>
  page.addInitScript((stored) => Object.assign(localStorage, stored), STORED),
);

test("the Play page opens its save, its run and an own handset", async ({ game, page }) => {
  await game.open("profile=own-sample");
  const { frames } = kunlun(`verify ${pathOf("replay-1.kunlun")}`);

  const { frame, handset_ms } = await game.stats();
  // The sample prices the flush and makes all other work free, but for instructions, which it could not name.
  const instructionsMs = handset_ms - (208 * 176) / 1000;
  expect(frame).toBe(frames);
  expect(instructionsMs).toBeGreaterThan(0);
  expect(instructionsMs).toBeLessThan(2);
  await expect(page.getByLabel("LCD look")).toBeChecked();
  await expect(page.locator("#notices p")).toHaveCount(0);
});

test("the Lab opens its draft", async ({ workshop, page }) => {
  await workshop.visit("lab.html");
  await workshop.costed();
  await workshop.play(15);

  await expect(page.locator("#pattern")).toHaveValue("draft/sample.toml");
  expect((await workshop.stats()).bullets).toBe(6);

  await page.locator("#pattern").selectOption("draft/sample.stages");
  await expect(page.locator("#file-tabs button")).toHaveText(["stage.toml", "ring.toml"]);
  await expect(page.locator("#status")).toHaveText(/no faults/);
});

test("the Play page opens a pack that it has kept", async ({ game, page }) => {
  await game.open();
  await page.locator("#game").selectOption({ label: "Sample" });
  await expect(page).toHaveTitle("A New Stage · Kunlun");
});
