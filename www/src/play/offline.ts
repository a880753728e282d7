/** Keeps the game for offline use, and moves to a new version between runs. */

import type { Game, Stats } from "../../pkg/kunlun.js";
import { openDialog } from "../dialog";
import { showNotice } from "../notices";
import { say } from "../text/say";

/** Returns the function that follows each frame. */
export function connectOffline(game: Game): (stats: Stats) => void {
  const workers = serviceWorkers();
  let isServed = Boolean(workers?.controller);
  let hasUpdate = false;
  let hasWarned = false;
  let hasFought = false;

  workers?.addEventListener("controllerchange", () => {
    hasUpdate = isServed;
    isServed = true;
  });
  workers?.register("sw.js").catch((error) => console.warn("No offline play:", error));

  const reload = (): void => location.reload();
  return ({ screen }) => {
    if (!hasFought && screen === "fight") {
      hasFought = true;
      keepOffline("catalogue");
      keepOffline("chinese");
    }
    if (!hasWarned && game.isOutdated()) {
      hasWarned = true;
      showNotice(say("newerSave"), "version", { label: say("reload"), act: reload });
    }
    if (!hasUpdate || !game.isIdle() || screen === "cartridge" || openDialog()) return;
    hasUpdate = false;
    if (game.recordings().length === 0) reload();
    else showNotice(say("newVersion"), "version", { label: say("update"), act: reload });
  };
}

/** For what the first load leaves out. */
export function keepOffline(extra: "catalogue" | "chinese" | "stages"): void {
  serviceWorkers()?.ready.then(({ active }) => active?.postMessage(`wants-${extra}`));
}

/** Missing on plain HTTP and in some private windows. In a sandboxed frame, even asking throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
