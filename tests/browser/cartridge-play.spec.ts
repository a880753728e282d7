import { rmSync, writeFileSync } from "node:fs";
import { DIST, serve, serveWatching } from "../../www/serve-dist";
import { cartridge, color, drop, insert, SNAKE } from "./cartridges";
import { expect, FIGHT, Game, seriousFaults, test } from "./game";

/** It has 24 bits of colour, so that a cartridge's numbers can be read off its screen. */
const EXACT = "profile=nokia-6300";
const SHOWS_KEYS = cartridge("(call $show (call $keys))");
/** Shows record 3, and adds one to it in each frame that has a key down. */
const COUNTS = cartridge(`
  (drop (call $read_record (i32.const 3) (i32.const 0) (i32.const 4)))
  (if (call $keys) (then
    (i32.store (i32.const 0) (i32.add (i32.load (i32.const 0)) (i32.const 1)))
    (drop (call $write_record (i32.const 3) (i32.const 0) (i32.const 4)))))
  (call $show (i32.load (i32.const 0)))`);

test("the interpreter is fetched only when an example is chosen", async ({ game, page }) => {
  const site = await serve(DIST);
  const hasInterpreter = () => [...site.served].some((it) => it.includes("interpreter"));
  await page.goto(`${site.address}bench.html`);
  await game.started();
  await game.open("", site.address);
  expect(hasInterpreter()).toBe(false);

  await page.getByLabel("Game", { exact: true }).selectOption("Snake");
  await expect(page).toHaveTitle("Snake · Kunlun");
  await game.play(5);
  expect(hasInterpreter()).toBe(true);
  expect(await game.stats()).toMatchObject({ screen: "cartridge", frame: 5, failure: null });
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole("link", { name: "Bench" }).click();
  await expect(page.locator("#scene")).toHaveValue(SNAKE);
  site.stop();
});

test("it hears the keyboard, a pad, the drawn keys and a drag", async ({ game, page }) => {
  await game.open(EXACT);
  await insert(page, "keys", SHOWS_KEYS);
  const keysAfter = async (action: Promise<unknown>) => {
    await action;
    await game.refresh(1, 40);
    return color(page);
  };
  expect(await keysAfter(page.keyboard.press("Escape"))).toBe(1 << 14);
  expect(await keysAfter(page.locator('#drawing [data-key="4"]').click())).toBe(0x10_0004);
  expect(await keysAfter(page.locator("#screen").click())).toBe(0x100);
  await page.mouse.move(640, 300);
  await page.mouse.down();
  expect(await keysAfter(page.mouse.move(640, 340))).toBe(0x40);
  expect(await keysAfter(page.mouse.up())).toBe(0);
  const plugIn = page.evaluate(() => {
    const pad = { connected: true, mapping: "standard", axes: [1, 0], buttons: [] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  expect(await keysAfter(plugIn)).toBe(0x20);
});

test("it stops while the player is away, and is told so", async ({ game, page }) => {
  const items = `(global $calls (mut i32) (i32.const 0))
    (func (export "resume") (global.set $calls (i32.add (global.get $calls) (i32.const 1))))`;
  await game.open(EXACT);
  await insert(page, "calls", cartridge("(call $show (global.get $calls))", items));
  await game.play(2);
  const { frame } = await game.stats();
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await game.play(5);
  expect(await game.stats()).toMatchObject({ frame, paused: true });
  await game.press("KeyQ");
  expect(await color(page)).toBe(1);
});

test("its records outlast a reload and another handset, and reach other tabs", async ({
  game,
  page,
}) => {
  await game.open("profile=nokia-7210");
  // As the first release of records stored 5.
  await page.evaluate(() => localStorage.setItem("kunlun.record.file:count.wasm#3", "BQAAAA=="));
  await insert(page, "count", COUNTS);
  await game.press("Enter");
  await game.pick("nokia-6300");
  await game.press("Enter");
  await game.reload();
  expect(await color(page)).toBe(7);

  const other = new Game(await page.context().newPage());
  await other.open(new URL(page.url()).search.slice(1));
  await expect(other.page.locator("#notices")).toContainText("Drop that file here");
  await insert(other.page, "count", COUNTS);
  await other.press("Enter");
  await expect.poll(() => game.play(1).then(() => color(page))).toBe(8);
  await insert(page, "another", COUNTS);
  await game.play(1);
  expect(await color(page)).toBe(0);
});

test("a fight waits behind a cartridge, and takes none of its keys", async ({ game, page }) => {
  await game.open(FIGHT);
  await game.play(20);
  const { frame, player } = await game.stats();
  await insert(page, "keys", SHOWS_KEYS);
  await game.press("Enter", "ArrowLeft");
  await page.getByLabel("Game", { exact: true }).selectOption("Kunlun");
  await game.play(2);
  expect(await game.stats()).toMatchObject({ frame, player, paused: true });
  expect(page.url()).not.toContain("cartridge");
});

test("a handset stops a cartridge, and the page goes on", async ({ game, page }) => {
  await game.open("profile=motorola-e398");
  await insert(page, "loop", cartridge("(loop (br 0))", "(func $wobble (param f32))"));
  await game.play(1);
  await expect(page.locator("#narration")).toContainText("`wobble` uses one");
  await game.pick("nokia-6300");
  await game.play(3);
  expect(await game.stats()).toMatchObject({ failure: "hang", frame: 1 });
});

test("what cannot be opened is named, and the game plays on", async ({ game, page }) => {
  for (const [id, cause] of [
    ["//example.invalid/a.wasm", "must be on the same site"],
    ["missing.wasm", "missing.wasm: the server answered 404"],
    ["icon.svg", "icon.svg: it is not WebAssembly"],
  ]) {
    await game.open(`cartridge=${id}`);
    await expect(page.locator("#notices")).toContainText(cause);
    expect((await game.stats()).screen).toBe("title");
  }
  await insert(page, "keys", SHOWS_KEYS);
  await drop(page, "<b>cut.wasm", SHOWS_KEYS.subarray(0, 40));
  await expect(page.locator("#notices")).toContainText("<b>cut.wasm: it is not WebAssembly");
  await game.play(1);
  expect((await game.stats()).screen).toBe("cartridge");
});

test("a watched cartridge is reloaded with each build, even after a bad one", async ({
  game,
  page,
}, info) => {
  const file = info.outputPath("my game.wasm");
  const server = await serveWatching(file);
  await game.open(`${EXACT}&cartridge=watched/my%2520game.wasm`, server.resolvedUrls?.local[0]);
  for (const build of [1, 2]) {
    await expect(page.locator("#notices")).toContainText("404");
    writeFileSync(file, cartridge(`(call $show (i32.const ${build}))`));
    await expect.poll(() => game.play(1).then(() => color(page))).toBe(build);
    await expect(page.locator("#notices")).toBeEmpty();
    rmSync(file);
  }
  await server.close();
});
