/** Starts the game and connects it to the page's panels. */

import init, { type Profile, start } from "../../pkg/kunlun.js";
import { launch, showPanic } from "../crash";
import { onCovered, openWith } from "../dialog";
import { find, returnKeysAfterUse, setText } from "../dom";
import { Handset } from "../handset/handset";
import { showNotice } from "../notices";
import { Controls } from "./controls";
import { connectLayout } from "./layout";
import { Meter } from "./meter";
import { connectOffline } from "./offline";
import { Picker } from "./picker";
import { connectPointers } from "./pointers";
import { connectReplays } from "./replays";
import { connectSaves } from "./saves";
import { connectSwitches } from "./switches";

function play(): void {
  const session = start(find<HTMLCanvasElement>("#screen"), isReturning(), showFrame, showPanic);
  const profiles = session.profiles();
  const handset = new Handset();
  const meter = new Meter();
  const controls = new Controls(session);
  const picker = new Picker(profiles, (id) => {
    session.setProfile(id);
    showProfile(id);
  });
  const showSwitches = connectSwitches(session);
  const updateIfIdle = connectOffline(session);
  let shown: Profile | undefined;

  function showProfile(id: string): void {
    if (id === shown?.id) return;
    shown = profiles.find((profile) => profile.id === id);
    if (!shown) throw new Error(`The game is running on an unlisted handset, ${id}`);
    for (const panel of [picker, handset, meter]) panel.showProfile(shown);
  }

  function showFrame(): void {
    const stats = session.stats();
    showProfile(stats.profile);
    meter.record(stats);
    handset.light(session.keys());
    controls.listenToGamepad();
    showSwitches();
    setText(find("#narration"), session.readAloud());
    for (const notice of session.notices()) showNotice(notice);
    updateIfIdle();
  }

  connectLayout(() => {
    // The browser keeps to itself the Escape that leaves full screen.
    if (shown) session.interrupt();
    handset.fit();
  });
  connectPointers(session);
  connectReplays(session);
  connectSaves(session, () => controls.showPanel());
  openWith(find("#show-drawer"), find("#drawer"));
  onCovered((isCovered) => session.setCovered(isCovered));
  returnKeysAfterUse();
  // Its open list swallows the release of any key that is down.
  find("#profile").addEventListener("pointerdown", () => session.releaseKeys());
  showProfile(session.stats().profile);
  window.kunlun = { stats: () => session.stats() };
}

/** Whether this is a reload or a restored tab, rather than a link being followed. */
function isReturning(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

await launch(init, play);
