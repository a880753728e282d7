/** Keeps the game for offline use, and moves to a new version between runs. */

import type { Session } from "../../pkg/kunlun.js";
import { showNotice } from "../notices";

/** Returns the function that follows each frame. */
export function connectOffline(session: Session): () => void {
  // Missing on plain HTTP, and in some private windows.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  let isServed = Boolean(workers?.controller);
  let isOutdated = false;

  workers?.addEventListener("controllerchange", () => {
    isOutdated = isServed;
    isServed = true;
  });
  workers?.register("sw.js").catch((error) => console.warn("No offline play:", error));

  return () => {
    if (!isOutdated || !session.isIdle() || document.querySelector("dialog[open]")) return;
    isOutdated = false;
    if (session.recordings().length === 0) location.reload();
    else showNotice("A new version is ready. Download any replays that you want, then reload.");
  };
}
