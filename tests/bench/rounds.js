/** The timings, which run in the page. */

import init, { CampaignWorkload, Workload } from "../../target/bench/kunlun.js";
import { Canvas2D, Floor, HEIGHT, sceneOf, TypedArray, WIDTH } from "./renderers.js";

const FRAMES = 50;
const ROUNDS = 21;
/** Canvas2D runs in only so many of them, and not at all past this many bullets. */
const SLOW = { every: 4, bullets: 5760 };

await init();

function newCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  canvas.getContext("2d", { willReadFrequently: true });
  return canvas;
}

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Each renderer's median milliseconds a frame. Throws if any draws another picture. */
export function race(bullets) {
  const entrant = (name, make) => {
    const canvas = newCanvas();
    return { name, canvas, renderer: make(canvas), times: [] };
  };
  const kunlun = entrant("kunlun", (canvas) => new Workload(canvas, bullets));
  const scene = sceneOf(kunlun.renderer);
  if (scene.origins.length !== 2 * bullets) throw new Error("The engine fired another number");
  const baselines = { floor: Floor, javascript: TypedArray };
  if (bullets <= SLOW.bullets) baselines.canvas2d = Canvas2D;
  const entrants = [
    kunlun,
    ...Object.entries(baselines).map(([name, Kind]) => entrant(name, (it) => new Kind(it, scene))),
  ];

  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, renderer, times, canvas } of entrants) {
      if (name === "canvas2d" && round % SLOW.every !== 0) continue;
      renderer.reset();
      const frames = () => {
        for (let frame = 0; frame < FRAMES; frame++) renderer.frame();
      };
      times.push(time(frames) / FRAMES);
      const isSame = name === "floor" || canvas.toDataURL() === kunlun.canvas.toDataURL();
      if (!isSame) throw new Error(`${name} drew another picture`);
    }
  }
  return Object.fromEntries(entrants.map(({ name, times }) => [name, median(times)]));
}

/** The campaign's heaviest frame and longest load, taking each frame's median of three passes. */
export function campaign(handset) {
  const run = new CampaignWorkload(newCanvas(), handset);
  const frames = Array.from({ length: run.reset() }, () => ({ play: [], load: [] }));
  for (let pass = 0; pass < 3; pass++) {
    run.reset();
    for (const { play, load } of frames) {
      const tick = time(() => run.tick());
      load.push(time(() => run.load()));
      play.push(tick + time(() => run.paint()));
    }
  }
  const worst = (part) => frames.reduce((most, it) => Math.max(most, median(it[part])), 0);
  return { frames: frames.length, heaviest: worst("play"), longestLoad: worst("load") };
}
