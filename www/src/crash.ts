/** The message shown when the game cannot go on. */

import { find } from "./dom";

export function showCrash(heading: string, cause: string): void {
  const crash = find("#crash");
  // A panic is followed by a wasm trap, which says less: keep the first report.
  if (!crash.hidden) return;

  find("h2", crash).textContent = heading;
  find("pre", crash).textContent = cause;
  crash.hidden = false;
  find("main").inert = true;
  document.body.dataset.state = "crashed";

  const reload = find("button", crash);
  reload.addEventListener("click", () => location.reload());
}
