import { readFileSync } from "node:fs";
import { defineConfig } from "@playwright/test";

/** The machine's own browser, as `.ci/setup` found it, so that Playwright has nothing to download. */
function findChromium(): string {
  const settings = readFileSync(new URL("../target/local/webdriver.json", import.meta.url), "utf8");
  return JSON.parse(settings)["goog:chromeOptions"].binary;
}

/** Chromium heeds only the last such list, and so this one repeats what the tests need of Playwright's. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  // Each starts a process for every test, and together they take a quarter of the tests' time.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

export default defineConfig({
  projects: [
    { name: "page", testDir: "../tests/browser", retries: 1 },
    { name: "smoke", testDir: "../tests/smoke", retries: 1 },
    { name: "bench", testDir: "../tests/bench", timeout: 0 },
  ],
  tsconfig: "../tests/browser/tsconfig.json",
  globalSetup: "./serve-dist.ts",
  outputDir: "../target/browser-tests",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: findChromium(),
      args: [`--disable-features=${DISABLED_FEATURES.join()}`],
    },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
