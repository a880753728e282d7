import { cartridge, insert } from "./cartridges";
import { expect, FIGHT, test } from "./game";

declare global {
  interface Window {
    speaker?: { context: AudioContext; loudness(): number };
  }
}

/** Listens in on whatever is connected to the speaker. */
function eavesdrop(): void {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      const ear = this.createAnalyser();
      ear.connect(this.destination);
      Object.defineProperty(this, "destination", { value: ear });
      const samples = new Float32Array(ear.fftSize);
      const loudness = () => {
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
      window.speaker = { context: this, loudness };
    }
  };
}

test("sound starts on a gesture, stops with the focus or a mute, and comes back", async ({
  game,
  page,
}) => {
  const loudness = async () => {
    await game.play(1);
    return page.evaluate(() => window.speaker?.loudness() ?? 0);
  };
  const hearsSound = () => expect.poll(loudness).toBeGreaterThan(0.01);
  const hearsNothing = () => expect.poll(loudness).toBeLessThan(0.0001);
  await page.addInitScript(eavesdrop);
  await game.open(FIGHT);
  expect(await page.evaluate(() => window.speaker)).toBeUndefined();

  await game.press("ArrowLeft");
  await hearsSound();
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await hearsNothing();

  // As Safari does for a phone call.
  await page.evaluate(() => window.speaker?.context.suspend());
  await game.press("Escape");
  await hearsSound();
  await page.getByLabel("Mute").check();
  await hearsNothing();
});

test("a cartridge's tones sound, unless the page is muted", async ({ game, page }) => {
  const loudness = async () => {
    await game.press("KeyQ");
    return page.evaluate(() => window.speaker?.loudness() ?? 0);
  };
  await page.addInitScript(eavesdrop);
  await game.open();
  const beep = "(call $play_tone (i32.const 69) (i32.const 200) (i32.const 100))";
  await insert(page, "beep", cartridge(beep));
  await expect.poll(loudness).toBeGreaterThan(0.01);
  await page.getByLabel("Mute").check();
  await expect.poll(loudness).toBeLessThan(0.0001);
});
