/** What is on the Bench, as a link has it. A reload brings back the same. */

import { dropFromAddress, isReturning } from "../address";
import { fromBase64, toBase64 } from "../files";
import { readLevers } from "../handset/levers";
import { dropAttachment } from "../workshop/link";
import type { Subject } from "./subject";

const KEY = "kunlun.bench";

export interface BenchLink {
  parameters: Record<string, string>;
  replay?: Uint8Array | undefined;
  recording?: string | undefined;
}

export function linkOf(subject: Subject, profile: string): BenchLink {
  const { detail, paint_every, is_turned } = readLevers();
  const view = {
    profile,
    ...(detail && { detail }),
    ...(paint_every && { paint_every: String(paint_every) }),
    ...(is_turned && { turned: "1" }),
    frame: String(subject.playback.state().frame),
  };
  const { kunlun, cartridge } = subject;
  if (cartridge) {
    return {
      parameters: { cartridge: cartridge.id, ...view },
      recording: cartridge.workshop.recording(),
    };
  }
  const fight = kunlun?.fight();
  if (!fight?.is_reproducible) return { parameters: view, replay: kunlun?.replayFile() };
  const { scene, difficulty, rider, seed } = fight;
  const { driver } = subject.playback.state();
  return { parameters: { scene, difficulty, rider, seed: String(seed), driver, ...view } };
}

/** The address must not go on naming a run that has been left. */
export function dropAddressedRun(): void {
  dropFromAddress("scene", "difficulty", "rider", "seed", "driver", "frame");
  dropAttachment("replay");
  dropAttachment("recording");
}

export function keepOnLeaving(subject: Subject, profile: () => string): void {
  let isFollowingLink = false;
  window.addEventListener("followlink", () => {
    isFollowingLink = true;
  });
  window.addEventListener("pagehide", () => {
    if (isFollowingLink) return;
    const { parameters, replay, recording } = linkOf(subject, profile());
    const { driver, is_playing } = subject.playback.state();
    // One that was playing by itself starts again.
    if (is_playing && driver !== "person") delete parameters.frame;
    const kept = {
      parameters: { ...parameters, driver },
      replay: replay && toBase64(replay),
      recording,
    };
    try {
      sessionStorage.setItem(KEY, JSON.stringify([location.href, kept]));
    } catch (error) {
      console.warn("The run will not outlast a reload:", error);
    }
  });
}

/** What this tab had when it left this address, unless a link has just been followed. */
export function takeKeptLink(): BenchLink | undefined {
  try {
    const [address, kept] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    if (!isReturning() || address !== location.href) return undefined;
    return { ...kept, replay: kept.replay && fromBase64(kept.replay) };
  } catch {
    return undefined;
  }
}
