/** The catalogue, the levers and the blame, on the Bench and on the Play page. */

import { readFileSync } from "node:fs";
import { SNAKE } from "./cartridges";
import { expect, FIGHT, kunlun, seriousFaults, test } from "./game";

const RINGS = "--scene kunlun-rings --profile motorola-e398";

test("the Play page fetches the catalogue when asked, searches it, and remembers the phone", async ({
  game,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (it) => fetched.push(it.url()));
  await game.open();
  expect(fetched.join()).not.toContain("search");
  await page.getByRole("button", { name: "All phones" }).click();
  await expect(page.locator("#phone-count")).toHaveText(/^(\d{3}) of \1 phones$/);
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.type("SIEMENS 101 × 80 cldc 1.0");
  for (const row of await page.locator("#phones button").allTextContents()) {
    expect(row).toMatch(/^Siemens .*tiny screen101 × 80 · CLDC 1.0/);
  }
  await page.keyboard.press("Enter");
  await expect(page.locator("#notices")).toContainText("too small to play on");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("On its side").check();
  await game.open();
  expect(await game.screen()).toMatchObject({ width: 80, height: 101 });
});

test("an address can name any phone, and is told what it may have meant", async ({
  game,
  page,
}) => {
  await game.open("profile=Nokia-6230");
  expect((await game.stats()).profile).toBe("nokia-6230");
  await game.open("profile=e398");
  await expect(page.locator("#notices")).toContainText("Did you mean motorola-e398?");
});

test("a port costs the same in the command, on the Bench and, from its first frame, in play", async ({
  workshop,
  page,
}) => {
  const [found] = kunlun(`sweep ${RINGS} --detail light --paint-every 3`);
  await workshop.visit(`bench.html?${FIGHT}&frame=1`);
  await page.getByLabel("Detail").selectOption("light");
  await page.locator("#paint-every").selectOption("3");
  await workshop.costed();
  const rows = readFileSync((await workshop.download("CSV")).path, "utf8").split("\n");
  const costOf = (frame: number) => Number(rows[frame].split(",")[2]);
  await workshop.click("Worst frame");
  await workshop.click("Link");
  await workshop.visit(page.url());
  await workshop.costed();
  expect(await workshop.stats()).toMatchObject({
    frame: found.worst_frame,
    handset_ms: found.peak_ms,
  });
  expect(costOf(found.worst_frame)).toBe(found.peak_ms);

  await workshop.open();
  await page.locator("#paint-every").selectOption("3");
  await workshop.play(1);
  await workshop.open(`${FIGHT}&profile=motorola-e398&autopilot=1&detail=light`);
  for (let frame = 1; frame <= 8; frame++) {
    expect(await workshop.stats()).toMatchObject({ frame, handset_ms: costOf(frame) });
    await workshop.play(1);
  }
});

test("a frame is compared with a marked one, owner by owner, and its overdraw is shown", async ({
  workshop,
  page,
}) => {
  await workshop.visit(`bench.html?${FIGHT}&frame=100`);
  await workshop.costed();
  await workshop.click("Compare");
  await page.getByLabel("Detail").selectOption("minimal");
  await workshop.costed();
  await expect(page.locator("#difference")).toHaveText(
    /^-[\d.]+ ms against frame 100 on Motorola E398 \(full\)/,
  );
  await expect(page.locator("#parts tr", { hasText: "scenery" }).locator(".share")).toHaveText(
    /^-/,
  );
  await expect(page.locator("#memory-plot path")).toHaveAttribute("d", /V-\d+H661V0z$/);

  const [picture, { handset_ms }] = [await workshop.picture(), await workshop.stats()];
  await page.getByLabel("Overdraw").check();
  await workshop.refresh(1, 0);
  expect(await workshop.picture()).not.toBe(picture);
  expect(await workshop.stats()).toMatchObject({ handset_ms });
});

test("the whole catalogue is swept as the command sweeps it, sorted, and dropped when it is stale", async ({
  workshop,
  page,
}) => {
  const found = kunlun("sweep --scene kunlun-rings --all");
  const holding = found.filter((it) => it.over_budget === 0).length;
  await workshop.visit(`bench.html?${FIGHT}&frame=1`);
  await workshop.costed();
  await page.getByLabel("Whole catalogue").check();
  await expect(page.locator("#headline")).toContainText(
    `25 fps on ${holding} of ${found.length} phones`,
  );
  await expect(page.locator("#phone-plot circle")).toHaveCount(found.length);
  await workshop.click("Peak ms");
  const slowest = found.reduce((a, b) => (b.peak_ms > a.peak_ms ? b : a));
  await page.locator("#sweep tr:first-child .link").click();
  await workshop.costed();
  expect(await workshop.stats()).toMatchObject({
    profile: slowest.profile,
    handset_ms: slowest.peak_ms,
  });

  await page.locator("#scene").selectOption("campaign");
  await workshop.workUntil("#sweep [aria-busy=true]");
  await workshop.workUntil("#notices progress");
  await workshop.click("Cancel");
  await expect(page.getByLabel("Whole catalogue")).not.toBeChecked();
  await expect(page.locator("#sweep tr")).toHaveCount(11);
});

test("a fit that is found can be taken up with a click", async ({ workshop, page }) => {
  const [{ fit, peak_ms }] = kunlun(
    "sweep --scene kunlun-rings --difficulty easy --profile nokia-7210 --fit",
  );
  await workshop.visit("bench.html?scene=kunlun-rings&difficulty=easy&frame=1");
  await workshop.costed();
  await page.getByLabel("Find a fit").check();
  await expect(page.locator("#headline")).toContainText("Some port fits");
  await page.locator("[data-profile=nokia-7210] .link").click();
  await workshop.costed();
  await expect(page.getByLabel("Detail")).toHaveValue(fit.detail);
  expect(await workshop.stats()).toMatchObject({ profile: "nokia-7210", handset_ms: peak_ms });
});

test("a cartridge is swept for a fit, and painted every so many frames", async ({
  workshop,
  page,
}) => {
  await workshop.visit(`bench.html?cartridge=${SNAKE}&frame=20`);
  await workshop.costed();
  const { handset_ms } = await workshop.stats();
  await page.locator("#paint-every").selectOption("2");
  await workshop.costed();
  expect((await workshop.stats()).handset_ms).toBeLessThan(handset_ms);
  await page.getByLabel("Find a fit").check();
  await expect(page.locator("[data-profile=nokia-7610] td:last-child")).toHaveText("every frame");
});
