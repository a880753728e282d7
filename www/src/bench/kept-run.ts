/** The keys that have been played into a cartridge outlast a reload of the Bench. */

import { isReturning } from "../address";
import type { Subject } from "./subject";

const KEY = "kunlun.cartridge.run";

interface KeptRun {
  id: string;
  recording: string;
  frame: number;
  driver: string;
}

export function keepRunOnLeaving(subject: Subject): void {
  let isWanted = true;
  window.addEventListener("followlink", () => {
    isWanted = false;
  });
  window.addEventListener("pagehide", () => {
    if (!subject.cartridge || !isWanted) return;
    const { id, workshop } = subject.cartridge;
    const { frame, driver } = workshop.state();
    const run: KeptRun = { id, recording: workshop.recording(), frame, driver };
    sessionStorage.setItem(KEY, JSON.stringify(run));
  });
}

/** The run that this tab had on the open cartridge, unless a link has just been followed. */
export function takeKeptRun({ cartridge }: Subject): KeptRun | undefined {
  try {
    const run: KeptRun | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    return isReturning() && run && run.id === cartridge?.id ? run : undefined;
  } catch {
    return undefined;
  }
}
