/** `make bench`: the Play page's wasm memory over an hour of play. */

import { test } from "../browser/game";

const FRAMES_A_MINUTE = 25 * 60;

test("memory over an hour", async ({ game }) => {
  await game.open("scene=campaign&difficulty=original&autopilot=1&profile=nokia-n80");
  const megabytes = {};
  for (let minute = 1; minute <= 60; minute++) {
    await game.refresh(FRAMES_A_MINUTE, 40);
    // Past the ending, and then Retry.
    if ((await game.stats()).screen !== "fight") {
      await game.play(20);
      await game.press("Enter");
      await game.play(20);
      await game.press("KeyQ");
    }
    if (minute === 1 || minute % 10 === 0) megabytes[`minute ${minute}`] = await game.megabytes();
  }
  console.table(megabytes);
});
