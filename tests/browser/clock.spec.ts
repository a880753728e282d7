import { expect, FIGHT, test } from "./game";

for (const hertz of [60, 75, 120, 144]) {
  test(`the game takes 25 steps a second on a ${hertz} Hz monitor`, async ({ game }) => {
    await game.open(FIGHT);
    const before = await game.stats();
    await game.refresh(4 * hertz, 1000 / hertz);
    const after = await game.stats();

    // The four seconds may begin or end part of the way through a step.
    expect(Math.abs(after.frame - before.frame - 100)).toBeLessThanOrEqual(1);
    expect(Math.abs(after.fps - 25)).toBeLessThanOrEqual(1);
  });
}

test("a stall is dropped, not caught up", async ({ game }) => {
  await game.open(FIGHT);
  const before = await game.stats();

  await game.refresh(1, 5000);
  const stalled = await game.stats();
  expect(stalled.frame - before.frame).toBeLessThanOrEqual(1);

  await game.refresh(60, 1000 / 60);
  const after = await game.stats();
  expect(Math.abs(after.frame - stalled.frame - 25)).toBeLessThanOrEqual(1);
});
