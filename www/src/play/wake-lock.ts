/** Keeps the screen lit during a fight, since a system does not count a pad's presses as use. */

export class WakeLock {
  /** Settles with nothing where the browser refuses, or has no such thing. */
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // A hidden page loses its lock, and may get no frame in which to notice.
    document.addEventListener("visibilitychange", () => this.hold(false));
  }

  hold(isWanted: boolean): void {
    if (isWanted) {
      this.#lock ??= navigator.wakeLock?.request().catch(() => undefined);
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
