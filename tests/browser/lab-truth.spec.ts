/** The Lab says no more than it has seen. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, kunlun, test, type Workshop } from "./game";

const RING = "seconds = 4\n[[barrage]]\ncount = 9\nspeed = 0.5\n";
const editor = (page: Page) => page.getByRole("textbox", { name: "source" });

async function type(workshop: Workshop, text: string): Promise<void> {
  await editor(workshop.page).fill(text);
  await workshop.workUntil("#status[aria-busy=false]");
  await workshop.costed();
}

test.beforeEach(({ workshop }) => workshop.visit("lab.html"));

test("one of the game's attacks costs what it does on the Bench, edited or not", async ({
  workshop,
  page,
}) => {
  await page.locator("#pattern").selectOption({ label: "Eight Rings" });
  await workshop.costed();
  const [{ over_budget, peak_ms }] = kunlun("sweep --scene kunlun-rings --profile motorola-e398");
  const verdict = `${over_budget} overruns, peak ${peak_ms.toFixed(1)} ms`;
  await expect(page.locator("#verdict")).toHaveText(verdict);

  const file = readFileSync(join(__dirname, "../../src/game/campaign/5-kunlun/rings.toml"), "utf8");
  await type(workshop, file.replace("Eight Rings", "Mine"));
  await expect(page.locator("#status")).toContainText("in place of Eight Rings");
  // Its banner has fewer letters to draw, which may spare a frame.
  await expect(page.locator("#verdict")).toContainText(`peak ${peak_ms.toFixed(1)} ms`);

  await workshop.visit("bench.html?scene=kunlun-rings");
  await workshop.costed();
  await expect(page.locator("#verdict")).toHaveText(verdict);
});

test("a pattern's worst frame is one of its own", async ({ workshop }) => {
  await type(workshop, RING);
  await workshop.click("Worst frame");
  expect((await workshop.stats()).bullets).toBe(9);
});

test("there is no verdict on what the autopilot did not fly through", async ({
  workshop,
  page,
}) => {
  await workshop.click("Can it be dodged?");
  for (const [text, verdict] of [
    [RING, /^Yes/],
    [RING.replace("count", "cuont"), /^No verdict while there is a fault/],
    [
      "seconds = 1\n[[barrage]]\ncount = 2100\nspread = 0\ndirection = 270",
      /^No verdict.* 52 unfired/,
    ],
    ["seconds = 2\n[[barrage]]\ncount = 720\nspeed = 0.5", /^No verdict.*if it goes on/],
    ["seconds = 2\n[[barrage]]\ndelay = 9000\ncount = 720", /^No verdict/],
  ] as const) {
    await type(workshop, text);
    await expect(page.locator("#hint")).toHaveText(verdict);
  }
});

test("a fault at another difficulty is shown, beside every other", async ({ workshop, page }) => {
  await type(workshop, "[[barrage]]\ncount = [8, 12, 0, 24]\nsped = 1");
  await expect(page.locator("#status")).toHaveText(/^Line 2, column 17: `count`/);
  await expect(page.locator("#findings")).toHaveText(/^Line 3, column 1: unknown key/);
  await expect(page.locator("#verdict")).toHaveText("No verdict");
  await workshop.reload();
  await expect(page.locator("#hint")).toContainText("nothing to show");
});

test("a file of another kind is named, and makes no draft", async ({ workshop, page }) => {
  for (const [sample, words] of [
    ["replay-1.kunlun", "a replay, which the Play page"],
    ["profile-1.toml", "profile, which the Bench"],
    ["save-1.toml", "a save, which the Play page"],
  ]) {
    await workshop.choose(sample, readFileSync(join(__dirname, "../samples", sample)));
    await expect(page.locator("#notices")).toContainText(words);
  }
  await expect(page.locator("#pattern")).not.toContainText("draft");
});

test("a download's name starts with neither a hyphen nor a dot", async ({ workshop, page }) => {
  for (const [name, saved] of [
    ["(1) fan.toml", "1-fan.toml"],
    ["--.toml", "kunlun.toml"],
  ]) {
    await workshop.choose(name, RING);
    await expect(page.locator("#pattern")).toHaveValue(`draft/${name}`);
    expect((await workshop.download("Download")).name).toBe(saved);
  }
});

test("the difficulty, the handset and the target outlast a reload", async ({ workshop, page }) => {
  await workshop.visit("lab.html?difficulty=easy");
  await page.locator("#difficulty").selectOption("hard");
  await page.locator("#profile").selectOption("nokia-7610");
  await page.locator("#target-x").fill("30");
  await workshop.reload();
  await expect(page.locator("#difficulty")).toHaveValue("hard");
  expect(await workshop.stats()).toMatchObject({ profile: "nokia-7610", player: { x: 30 } });
});

test("after an edit, Fly takes the arrows from the editor", async ({ workshop, page }) => {
  await editor(page).press("Control+End");
  await page.keyboard.type("# mine");
  await workshop.click("Fly");
  await workshop.workUntil("#status[aria-busy=false]");
  expect((await workshop.travel(() => workshop.hold("ArrowLeft", 3))).x).toBeLessThan(0);
  await workshop.press("KeyX");
  await expect(editor(page)).toContainText(/# mine$/);
});

test("the rounding comparison leaves the editor room at 1024 px", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.locator("#pattern").selectOption({ label: "Rounding" });
  expect((await page.locator("#editor").boundingBox())?.width).toBeGreaterThan(380);
});
