/** Starting a page, and the message shown when it cannot go on. */

import { isLinkDamaged } from "./address";
import { find } from "./dom";
import { showNotice } from "./notices";
import { say } from "./text/say";

/** Runs `begin` once `init` has loaded the wasm module. */
export async function launch<Module>(
  init: () => Promise<Module>,
  begin: (module: Module) => unknown,
): Promise<void> {
  if (document.body.dataset.state === "unsupported") return;
  try {
    await begin(await init());
    if (isLinkDamaged) showNotice(say("damagedLink"));
    document.body.dataset.state = "running";
  } catch (error) {
    console.error(error);
    const isTooOld = error instanceof WebAssembly.CompileError;
    const advice = isTooOld ? "This browser may lack the WebAssembly that Kunlun needs.\n\n" : "";
    showCrash("The game could not start", advice + String(error));
  }
}

export function showPanic(message: string): void {
  showCrash("The game has crashed", message);
}

function showCrash(heading: string, cause: string): void {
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
