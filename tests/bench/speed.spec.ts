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
