import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, seriousFaults, test, Workshop } from "./game";

const ring = (count: number) => `[[barrage]]\ncount = ${count}\nspeed = 0.2\n`;
const script = (body: string) => `<bulletml>\n<action label="top">\n${body}</action></bulletml>`;
const BY_RANK = script(
  "<repeat><times>1 + $rank * 10</times><action><fire><bullet/></fire></action></repeat><wait>999</wait>",
);

const editor = (page: Page) => page.getByRole("textbox", { name: "source" });

test.beforeEach(({ workshop }) => workshop.visit("lab.html"));

function bullets(workshop) {
  return expect.poll(async () => {
    await workshop.workUntil("#status[aria-busy=false]");
    await workshop.costed();
    await workshop.play(2);
    return (await workshop.stats()).bullets;
  });
}

test("the preview follows the typing, and a fault is marked while it runs on", async ({
  workshop,
  page,
}) => {
  await editor(page).fill(ring(7));
  await bullets(workshop).toBe(7);

  await editor(page).fill(ring(7).replace("speed", "sped"));
  await expect(page.locator("#status")).toHaveText(/Line 3, column 1: unknown key `sped`/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("sped");
  const { frame } = await workshop.stats();
  await workshop.play(5);
  expect(await workshop.stats()).toMatchObject({ frame: frame + 5, bullets: 7 });
});

test("BulletML opens as Notepad saves it, and follows the rank", async ({ workshop, page }) => {
  const text = `\ufeff${BY_RANK.replaceAll("\n", "\r\n")}`;
  await workshop.choose("rank.xml", Buffer.from(text, "utf16le"));
  await bullets(workshop).toBe(6);
  await page.getByRole("slider", { name: "Rank" }).fill("1");
  await bullets(workshop).toBe(11);
});

test("a runaway is refused in place, whether it comes early or late", async ({
  workshop,
  page,
}) => {
  const forever = "<repeat><times>2000000000</times><action/></repeat>";
  for (const [wait, line] of [
    ["", 3],
    ["<wait>900</wait>\n", 4],
  ]) {
    await editor(page).fill(script(wait + forever));
    await workshop.workUntil("#status.fault");
    await expect(page.locator("#status")).toHaveText(new RegExp(`Line ${line}, .*operations`));
    await editor(page).fill(ring(1));
    await expect(page.locator("#status")).toHaveText(/no faults/);
  }
});

test("the target can be moved, and the ship flown", async ({ workshop, page }) => {
  await page.locator("#screen").click({ position: { x: 80, y: 300 } });
  await expect.poll(async () => (await workshop.stats()).player).toEqual({ x: 40, y: 150 });
  await workshop.click("Fly");
  expect((await workshop.travel(() => workshop.hold("ArrowRight", 3))).x).toBeGreaterThan(0);
});

test("the autopilot says whether it can be dodged, and shows its route", async ({
  workshop,
  page,
}) => {
  const wall = "seconds = 4\n[[barrage]]\ncount = 720\nspeed = 3";
  await workshop.click("Can it be dodged?");
  for (const [text, verdict] of [
    [`seconds = 4\n${ring(9)}`, /^Yes/],
    [wall, /^No way found/],
  ] as const) {
    await workshop.choose("try.toml", text);
    await expect(editor(page)).toContainText(text.slice(-9).trim());
    await workshop.costed();
    await expect(page.locator("#hint")).toHaveText(verdict);
    await expect(page.locator("path.route")).toHaveAttribute("d", /^M.+L/);
  }
});

test("a draft survives a reload and another example, and goes by file or link", async ({
  workshop,
  page,
}) => {
  const text = `# 昆仑\n${ring(5)}`;
  await editor(page).fill(text);
  await workshop.reload();
  await page.getByLabel("Pattern", { exact: true }).selectOption({ label: "Fan" });
  await page.getByLabel("Pattern", { exact: true }).selectOption("draft/spiral.toml");
  expect(readFileSync((await workshop.download("Download")).path, "utf8")).toBe(text);

  await workshop.click("Link");
  const link = page.url();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await workshop.visit(link);
  await expect(editor(page)).toContainText("# 昆仑");
  await bullets(workshop).toBe(5);
});

test("every example and attack runs without a fault", async ({ page }) => {
  const faults = await page.locator("#pattern").evaluate((select: HTMLSelectElement) =>
    [...select.options].map(({ value }) => {
      select.value = value;
      select.dispatchEvent(new Event("change"));
      return document.querySelector("#status.fault")?.textContent;
    }),
  );
  expect(faults.length).toBeGreaterThan(30);
  expect(faults.filter(Boolean)).toEqual([]);
});

test("rounded steps are shown beside the radial method", async ({ workshop, page }) => {
  await page.getByLabel("Pattern", { exact: true }).selectOption({ label: "Rounding" });
  await workshop.costed();
  await workshop.play(20);
  await expect(page.locator(".card p")).toHaveText(["360 distinct paths", "14 distinct paths"]);
});

test("axe finds nothing serious", async ({ page }) => {
  expect(await seriousFaults(page)).toEqual([]);
});

test("two tabs on one draft keep each other's work", async ({ page, context }) => {
  await editor(page).fill(ring(1));
  const other = new Workshop(await context.newPage());
  await other.visit("lab.html");
  await editor(other.page).fill(ring(2));
  const stored = () => page.evaluate(() => Object.values({ ...localStorage }));
  await expect.poll(stored).toContain(ring(2));
  await editor(page).fill(ring(3));
  await expect.poll(stored).toEqual(expect.arrayContaining([ring(2), ring(3)]));
});

test("TOML nested as deeply as its parser allows is refused like any other", async ({
  workshop,
  page,
}) => {
  const level = `${Array(70).fill("a").join(".")} = {`;
  await workshop.choose("deep.toml", `${level.repeat(75)}b = 1${"}".repeat(75)}`);
  await expect(page.locator("#status")).toHaveText(/^Line 1, /);
  await editor(page).fill(ring(2));
  await bullets(workshop).toBe(2);
});
