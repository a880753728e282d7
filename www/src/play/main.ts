/** Starts the game and connects it to the page's panels. */

import init, { type Profile, Switch, start } from "../../pkg/kunlun.js";
import { dropFromAddress } from "../address";
import { launch, showPanic } from "../crash";
import { openWith } from "../dialog";
import { find, returnKeysAfterUse, setText } from "../dom";
import { Handset } from "../handset/handset";
import { showNotice } from "../notices";
import { Controls } from "./controls";
import { Focus } from "./focus";
import { connectLayout } from "./layout";
import { Meter } from "./meter";
import { connectOffline } from "./offline";
import { connectOpening } from "./opening";
import { Picker } from "./picker";
import { connectPointers } from "./pointers";
import { connectReplays } from "./replays";
import { connectSaves } from "./saves";
import { connectSwitches } from "./switches";
import { WakeLock } from "./wake-lock";

/** The parameters that begin a run, and have had their use once it is left. */
const LINK = ["scene", "difficulty", "seed", "autopilot"];

function play(): void {
  const session = start(find<HTMLCanvasElement>("#screen"), isReturning(), showFrame, showPanic);
  const interrupt = (): void => session.interrupt();
  const profiles = session.profiles();
  const handset = new Handset();
  const meter = new Meter();
  const controls = new Controls(session);
  const focus = new Focus(session);
  const wakeLock = new WakeLock();
  const picker = new Picker(profiles, interrupt, (id) => {
    session.setProfile(id);
    showProfile(id);
  });
  const arrange = connectLayout(handset, interrupt);
  const showSwitches = connectSwitches(session);
  const followVersion = connectOffline(session);
  let shown: Profile | undefined;
  let isOnLink = true;

  function showProfile(id: string): void {
    if (id === shown?.id) return;
    shown = profiles.find((profile) => profile.id === id);
    if (!shown) throw new Error(`The game is running on an unlisted handset, ${id}`);
    for (const panel of [picker, handset, meter]) panel.showProfile(shown);
    arrange();
  }

  function showFrame(): void {
    const stats = session.stats();
    showProfile(stats.profile);
    showSwitches();
    handset.setExact(session.isOn(Switch.ExactPixels));
    handset.showFrame(session.keys());
    meter.record(stats);
    wakeLock.hold(stats.screen === "fight");
    for (const control of session.padPresses()) {
      if (!controls.takeFromPad(control)) focus.followPad(control);
    }
    setText(find("#narration"), session.readAloud());
    for (const notice of session.notices()) showNotice(notice);
    if (isOnLink && !session.hasRun()) {
      isOnLink = false;
      dropFromAddress(...LINK);
    }
    followVersion();
  }

  const openSave = connectSaves(session, () => controls.showPanel());
  connectOpening(session, connectReplays(session), openSave);
  connectPointers(session);
  openWith(find("#show-drawer"), find("#drawer"));
  returnKeysAfterUse();
  showProfile(session.stats().profile);
  window.kunlun = { stats: () => session.stats() };
}

/** Whether this is a reload or a restored tab, rather than a link being followed. */
function isReturning(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

await launch(init, play);
