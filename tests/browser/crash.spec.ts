import { expect, FIGHT, test } from "./game";

test("a Rust panic is shown on the page and in the console", async ({ game, page }) => {
  await game.open(FIGHT);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("the canvas is broken");
    };
  });

  const logged = page.waitForEvent("console", (message) => message.type() === "error");
  await expect(game.play(1)).rejects.toThrow("unreachable");

  expect((await logged).text()).toContain("panicked at");
  await expect(page.getByRole("alert")).toContainText("The game has crashed");
  await expect(page.getByRole("alert")).toContainText("the canvas is broken");

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-state", "running");
});

test("a module that fails to load gets a message, not a blank page", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${process.env.KUNLUN_SITE}`);

  await expect(page.getByRole("alert")).toContainText("The game could not start");
});
