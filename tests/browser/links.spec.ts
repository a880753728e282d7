/** A link is whole, or it is refused. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, type Workshop } from "./game";

const PATTERN = "[[barrage]]\ncount = 7\nspeed = 1.1";
const HANDSET = readFileSync(join(__dirname, "../samples/profile-1.toml"), "utf8");

/** As a friend would, with nothing stored. */
async function follow(workshop: Workshop, link: string): Promise<void> {
  await workshop.page.evaluate(() => localStorage.clear());
  await workshop.page.goto("about:blank");
  await workshop.visit(link);
}

async function linkOf(workshop: Workshop): Promise<string> {
  await workshop.click("Link");
  return workshop.page.url();
}

async function expectRefusedWhenCut(workshop: Workshop, link: string): Promise<void> {
  const marks = [link.indexOf("&"), link.indexOf("#"), link.indexOf("=") + 4];
  for (const end of [link.length - 1, link.length - 4, ...marks.filter((it) => it > 0)]) {
    await follow(workshop, link.slice(0, end));
    await expect(workshop.page.locator("#notices p")).toHaveText([/cut short or changed/]);
    expect(await workshop.page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(
      /draft|handset|stages/,
    );
  }
}

test("the Lab's carries a pattern and one's own handset", async ({ workshop, page }) => {
  await workshop.visit("bench.html");
  await workshop.choose("mine.toml", HANDSET);
  await expect(page.locator("#profile")).toHaveValue("own-mine");
  await workshop.visit("lab.html?profile=own-mine");
  await page.getByRole("textbox", { name: "source" }).fill(`${PATTERN}\n${"# more\n".repeat(300)}`);
  const link = await linkOf(workshop);
  expect(link.length).toBeLessThan(1200);

  await follow(workshop, link.replace("#", "&utm_source=chat#"));
  await expect(page.getByRole("textbox", { name: "source" })).toContainText("speed = 1.1");
  expect((await workshop.stats()).profile).toBe("own-mine");
  await workshop.reload();
  expect((await workshop.stats()).profile).toBe("own-mine");
  await expect(page.locator("#notices p")).toHaveCount(0);
  await expectRefusedWhenCut(workshop, link);
});

test("the Bench's is checked even with nothing after the #", async ({ workshop, page }) => {
  await workshop.visit("bench.html?seed=123&frame=145");
  await workshop.costed();
  const link = await linkOf(workshop);
  await follow(workshop, link);
  await expect(page.locator("#seed")).toHaveValue("123");
  await expectRefusedWhenCut(workshop, link);
});

test("a stage's plays it", async ({ workshop, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await workshop.visit("lab.html");
  await page.locator("#pattern").selectOption({ label: "A small stage" });
  await workshop.click("Link");
  await expect(page.locator("#notices")).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await follow(workshop, link);
  await expect(page).toHaveTitle("A New Stage · Kunlun");
  await expectRefusedWhenCut(workshop, link);
});

test("those of the first release still open", async ({ workshop, page }) => {
  const plain = (text: string) => Buffer.from(text).toString("base64url");
  await workshop.visit(`lab.html?name=old.toml&difficulty=hard#pattern=${plain(PATTERN)}`);
  await expect(page.locator("#pattern")).toHaveValue("draft/old.toml");
  await expect(page.getByRole("textbox", { name: "source" })).toContainText("speed = 1.1");
  await workshop.visit(`bench.html?profile=own-old#handset=${plain(HANDSET)}`);
  expect((await workshop.stats()).profile).toBe("own-old");
});
