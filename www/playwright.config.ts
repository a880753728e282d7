import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The machine's own browser, so that Playwright has nothing to download. */
function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  projects: [
    { name: "page", testDir: "../tests/browser", retries: 1 },
    { name: "bench", testDir: "../tests/bench", timeout: 0 },
  ],
  tsconfig: "../tests/browser/tsconfig.json",
  globalSetup: "./serve-dist.ts",
  outputDir: "../target/browser-tests",
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
