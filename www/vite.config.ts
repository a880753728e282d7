import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work under any path.
  base: "./",
  appType: "mpa",
  clearScreen: false,
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: { polyfill: false } },
});
