import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, Game, test } from "./game";

const stored = (page: Page, key = "kunlun.save") =>
  page.evaluate((key) => localStorage.getItem(key), key);

const SAMPLE = readFileSync(join(__dirname, "../samples/save-2.toml"), "utf8");
const QUIT = ["Escape", "ArrowUp", "Enter", "ArrowDown", "Enter"];

/** Plays the campaign until it has scored, and starts again, which enters the score. */
async function score(game: Game): Promise<number> {
  let { score } = await game.stats();
  for (let sweep = 0; score === 0; sweep++) {
    await game.hold(sweep % 4 < 2 ? "ArrowLeft" : "ArrowRight", 12);
    score = (await game.stats()).score;
  }
  await game.press("Escape");
  score = (await game.stats()).score;
  await game.press("ArrowDown", "Enter", "ArrowDown", "Enter");
  return score;
}

test("scores and options survive a reload", async ({ game, page }) => {
  await game.open();
  await game.press("Enter", "ArrowDown", "Enter", "Enter");
  const points = await score(game);
  await game.press(...QUIT);

  await game.open();
  await game.press("Enter", "Enter");
  expect((await game.stats()).screen).toBe("fight");
  await score(game);
  expect(await stored(page)).toMatch(new RegExp(`\\[hard\\][^]*points = ${points},`));
});

test("an unreadable save is set aside, not overwritten", async ({ game, page }) => {
  const text = "\u0000 not a save";
  await game.open();
  await page.evaluate((text) => localStorage.setItem("kunlun.save", text), text);
  await game.open();
  await expect(page.locator("#notices")).toContainText("could not be read");

  await game.press("Enter", "Enter", "Enter");
  expect(await stored(page)).toContain("kunlun_save = ");
  expect(await stored(page, "kunlun.save.aside.1")).toBe(text);
});

test("a tab that finds a newer save leaves it alone, and says to reload", async ({
  game,
  page,
}) => {
  const text = "kunlun_save = 99\nnovelty = true";
  await game.open();
  await page.evaluate((text) => localStorage.setItem("kunlun.save", text), text);
  await game.press("Enter", "Enter", "Enter");
  await score(game);

  await expect(page.locator("#notices").getByRole("button", { name: "Reload" })).toBeVisible();
  expect(await stored(page)).toBe(text);
  expect(await stored(page, "kunlun.save.aside.1")).toBeNull();
});

test("a save that the first release set aside as too new is taken back", async ({ game, page }) => {
  await game.open();
  await page.evaluate((text) => localStorage.setItem("kunlun.save.aside.1", text), SAMPLE);
  await game.open();

  expect((await game.stats()).profile).toBe("nokia-7610");
  expect(await stored(page)).toContain("points = 512340");
  expect(await stored(page, "kunlun.save.aside.1")).toBeNull();
});

test("the handset, its speed and the practice settings outlive the tab", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.pick("nokia-6101");
  await page.getByLabel("handset's speed").check();
  const toTrainer = ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowDown"];
  await game.press(...toTrainer, "Enter", "ArrowDown", "Enter");

  const later = new Game(await context.newPage());
  await later.open();
  expect((await later.stats()).profile).toBe("nokia-6101");
  await expect(later.page.getByLabel("handset's speed")).toBeChecked();
  await later.press(...toTrainer);
  await expect(later.page.locator("#narration")).toContainText("Trainer On");
  await later.press("ArrowDown");
  await expect(later.page.locator("#narration")).toContainText("Auto retry Off");

  await later.open("profile=nokia-n73&handset_speed=0");
  await expect(later.page.getByLabel("handset's speed")).not.toBeChecked();
  await later.open();
  expect((await later.stats()).profile).toBe("nokia-6101");
});

for (const name of ["SAM", "PEQ"]) {
  test(`${name} can be typed as a name, even after a reload`, async ({ game, page }) => {
    await game.open("scene=campaign&difficulty=easy");
    await score(game);
    await game.press(...QUIT);
    await game.reload();
    await game.press(...[...name].map((letter) => `Key${letter}`), "Enter");

    await expect(page.locator("#narration")).toContainText(new RegExp(`Easy[^]*1 ${name}`));
    await expect(page.getByLabel("Mute")).not.toBeChecked();
  });
}

test("a dropped save is imported, and scores that find no place are told of", async ({
  game,
  page,
}) => {
  const scores = Array.from({ length: 11 }, (_, it) => `{points=${it},stages_cleared=0,run=${it}}`);
  await game.open();
  await page.getByRole("button", { name: "Saves" }).click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "many.toml"));
    return transfer;
  }, `kunlun_save = 1\neasy.scores = [${scores}]`);
  await page.getByText("Import a save file").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#save-verdict")).toContainText(/^Imported many.toml.*3 lowest/);
});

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
