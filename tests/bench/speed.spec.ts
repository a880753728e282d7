/** `make bench`. It prints figures, and fails only if the renderers draw different pictures. */

import { join } from "node:path";
import { test } from "../browser/game";

const ORIGIN = "http://localhost";
/** These make the clock precise to microseconds. */
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

const rounded = (figure?: number) => (figure ? Number(figure.toPrecision(3)) : "not run");

test.beforeEach(async ({ page }) => {
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    const file =
      pathname === "/"
        ? { body: "", contentType: "text/html" }
        : { path: join(__dirname, "../..", pathname) };
    return route.fulfill({ ...file, headers: ISOLATED });
  });
  await page.goto(ORIGIN);
});

test("bullets beside the baselines", async ({ page }) => {
  const table = {};
  for (const bullets of [576, 5760, 57_600]) {
    const ms = await page.evaluate(
      `import("/tests/bench/rounds.js").then((it) => it.race(${bullets}))`,
    );
    table[bullets] = {
      "floor ms": rounded(ms.floor),
      "Kunlun ms": rounded(ms.kunlun),
      "JavaScript ms": rounded(ms.javascript),
      "Canvas2D ms": rounded(ms.canvas2d),
      "x JavaScript": rounded(ms.javascript / ms.kunlun),
      "x Canvas2D": rounded(ms.canvas2d / ms.kunlun),
    };
  }
  console.table(table);
});

test("the campaign's heaviest frame at 352x416", async ({ page }) => {
  const { frames, heaviest, longestLoad } = await page.evaluate(
    `import("/tests/bench/rounds.js").then((it) => it.campaign("nokia-n80"))`,
  );
  console.log(
    `The heaviest of ${frames} frames takes ${rounded(heaviest)} ms, ` +
      `${rounded((100 * heaviest) / 40)}% of the budget. ` +
      `A slice of baking takes up to ${rounded(longestLoad)} ms.`,
  );
});

test("the Play page's longest frame at 352x416, with the CPU throttled four times", async ({
  game,
  page,
}) => {
  await game.open("profile=nokia-n80");
  await game.press("Enter", "Enter");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.keyboard.down("Enter");
  const times = await page.evaluate(async () => {
    const times: number[] = [];
    for (let frame = 0; frame < 750; frame++) {
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      window.refresh(40);
      times.push(performance.now() - start);
    }
    return times;
  });
  const ranked = [...times.entries()].sort((a, b) => b[1] - a[1]).slice(0, 6);
  console.log("The longest frames, from the one that starts a run:");
  console.table(Object.fromEntries(ranked.map(([frame, ms]) => [frame, rounded(ms)])));
});
