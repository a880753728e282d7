/** `make smoke`. Playwright drives only its own builds of these browsers, so a page does the driving. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { DIST } from "../../www/serve-dist";
import { kunlun } from "../browser/game";

const PAGE = `<!doctype html><body><script type="module">${readFileSync(join(__dirname, "pages.js"))}</script>`;

/** Shell commands, given the address as `$0` and an empty folder as their home. */
const BROWSERS = {
  Firefox: 'firefox-esr --headless --no-remote --profile "$HOME" "$0"',
  WebKit: 'set -- /usr/lib/*/webkit2gtk-4.*/MiniBrowser; xvfb-run -a "$1" "$0"',
};

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`the pages run in ${name}, and cost a run as the command does`, async () => {
    test.setTimeout(200_000);
    const site = sirv(DIST);
    const server = createServer(async (request, response) => {
      if (request.url === "/smoke") response.setHeader("Content-Type", "text/html").end(PAGE);
      else if (request.url === "/found") server.emit("found", JSON.parse(await text(request)));
      else site(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const home = test.info().outputPath("home");
    mkdirSync(home);
    const browser = spawn(
      "sh",
      ["-c", command, `http://127.0.0.1:${server.address().port}/smoke`],
      {
        detached: true,
        env: { ...process.env, HOME: home },
        stdio: "ignore",
      },
    );
    const stop = () => process.kill(-browser.pid);
    process.once("exit", stop);
    const [found] = await once(server, "found");
    process.off("exit", stop);
    stop();
    server.closeAllConnections();
    server.close();

    const [{ over_budget, peak_ms }] = kunlun("sweep --scene kunlun-rings --profile motorola-e398");
    const fitted = kunlun("sweep --scene kunlun-rings --fit").filter((it) => it.fit).length;
    expect(found).toEqual({
      play: { profile: "nokia-6230", isPainted: true },
      bench: {
        verdict: `${over_budget} overruns, peak ${peak_ms.toFixed(1)} ms`,
        headline: expect.stringContaining(`Some port fits ${fitted} of 10`),
      },
      cartridge: null,
      lab: true,
    });
  });
}
