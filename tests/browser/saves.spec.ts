import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, Game, test } from "./game";

const stored = (page: Page, key = "kunlun.save") =>
  page.evaluate((key) => localStorage.getItem(key), key);

/** Plays the campaign until it has scored, and starts again, which enters the score. */
async function score(game: Game): Promise<number> {
  let { score } = await game.stats();
  for (let sweep = 0; score === 0; sweep++) {
    await game.hold(sweep % 4 < 2 ? "ArrowLeft" : "ArrowRight", 12);
    score = (await game.stats()).score;
  }
  await game.press("Escape");
  score = (await game.stats()).score;
  await game.press("ArrowDown", "Enter");
  return score;
}

test("scores and options survive a reload", async ({ game, page }) => {
  await game.open();
  await game.press("Enter", "ArrowDown", "Enter", "Enter");
  const points = await score(game);
  await game.press("Escape", "ArrowUp", "Enter");

  await game.open();
  await game.press("Enter", "Enter");
  expect((await game.stats()).screen).toBe("fight");
  await score(game);
  expect(await stored(page)).toMatch(new RegExp(`\\[hard\\][^]*points = ${points},`));
});

for (const [kind, text, cause] of [
  ["an unreadable", "\u0000 not a save", "could not be read"],
  ["a newer", "kunlun_save = 99\nnovelty = true", "newer"],
] as const) {
  test(`${kind} save is set aside, not overwritten`, async ({ game, page }) => {
    await game.open();
    await page.evaluate((text) => localStorage.setItem("kunlun.save", text), text);
    await game.open();
    await expect(page.locator("#notices")).toContainText(cause);

    await game.press("Enter", "Enter", "Enter");
    expect(await stored(page)).toContain("kunlun_save = 1");
    expect(await stored(page, "kunlun.save.aside.1")).toBe(text);
  });
}

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  },
};

for (const [kind, fault] of Object.entries(FAULTS)) {
  test(`${kind} storage is reported once, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(fault);
    await game.open();
    await game.press("Enter", "Enter", "Enter");
    expect(await score(game)).toBeGreaterThan(0);

    await expect(page.locator("#notices p")).toHaveText([/not being saved/]);
    expect((await game.stats()).screen).toBe("fight");
  });
}

test("two open tabs keep each other's scores", async ({ game, context, page }) => {
  const other = new Game(await context.newPage());
  await game.open("scene=campaign&difficulty=easy");
  await other.open("scene=campaign&difficulty=hard");

  await score(game);
  await score(other);
  await score(game);
  await expect.poll(async () => (await stored(page))?.match(/points =/g)?.length).toBe(3);
});

test("an exported save brings its scores to a browser that has lost them", async ({
  game,
  page,
}) => {
  await game.open("scene=campaign&difficulty=easy");
  const points = await score(game);
  await page.getByRole("button", { name: "Saves" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const text = readFileSync(await (await download).path(), "utf8");
  await page.addInitScript(() => localStorage.clear());
  await game.open();

  // As Notepad would have saved it.
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.getByRole("button", { name: "Saves" }).click();
  await page.getByLabel("Import").setInputFiles({ name: "a.toml", mimeType: "text/plain", buffer });
  await expect(page.locator("#save-verdict")).toHaveText("Imported a.toml.");
  await game.play(1);
  expect(await stored(page)).toContain(`points = ${points},`);
});

test("a wrong file is refused with its reason, and changes nothing", async ({ game, page }) => {
  await game.open();
  await game.press("Enter", "Enter", "Enter");
  const before = await stored(page);
  await page.getByRole("button", { name: "Saves" }).click();

  for (const [text, reason] of [
    ['name = "A phone"', "not a Kunlun save"],
    ["kunlun_save = 1\n[options]\nmuted = true\nmusic = 9", "b.toml:4:9: `music` must be"],
  ] as const) {
    const file = { name: "b.toml", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.getByLabel("Import").setInputFiles(file);
    await expect(page.locator("#save-verdict")).toContainText(reason);
  }
  await game.play(1);
  expect(await stored(page)).toBe(before);
});
