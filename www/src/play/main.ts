/** Starts the game and connects it to the page's panels. */

import { Switch } from "../../pkg/kunlun.js";
import { dropFromAddress, isReturning } from "../address";
import { addressedCartridge } from "../cartridges/loader";
import { launch, showPanic } from "../crash";
import { openWith } from "../dialog";
import { find, returnKeysAfterUse, setText } from "../dom";
import { Handset } from "../handset/handset";
import { clearNotice, showNotice } from "../notices";
import { say } from "../text/say";
import { Controls } from "./controls";
import { Focus } from "./focus";
import { Games } from "./games";
import { Language } from "./language";
import { connectLayout } from "./layout";
import { Meter } from "./meter";
import { loadModule, type Module } from "./module";
import { connectOffline } from "./offline";
import { connectOpening } from "./opening";
import { Picker } from "./picker";
import { connectPointers } from "./pointers";
import { connectReplays, share } from "./replays";
import { connectSaves } from "./saves";
import { connectSwitches } from "./switches";
import { WakeLock } from "./wake-lock";

/** The parameters that begin a run, and have had their use once it is left. */
const LINK = ["scene", "difficulty", "rider", "seed", "autopilot"];

async function play(module: Module): Promise<void> {
  const game = module.start(
    find<HTMLCanvasElement>("#screen"),
    isReturning(),
    showFrame,
    showPanic,
  );
  const interrupt = (): void => game.interrupt();
  const games = new Games(game, module.pack);
  const handset = new Handset();
  const meter = new Meter();
  const controls = new Controls(game);
  const focus = new Focus(game);
  const wakeLock = new WakeLock();
  const picker = new Picker(game, showProfile);
  const arrange = connectLayout(handset, interrupt);
  const showSwitches = connectSwitches(game);
  const followVersion = connectOffline(game);
  const language = new Language(game, () => {
    showProfile();
    controls.showPanel();
  });
  let isOnLink = !addressedCartridge;
  let isHandedOver = false;

  function showProfile(): void {
    const profile = game.profile();
    for (const panel of [picker, handset, meter]) panel.showProfile(profile);
    arrange();
  }

  function showFrame(): void {
    const stats = games.stats();
    showSwitches();
    handset.setExact(game.isOn(Switch.ExactPixels));
    handset.showFrame(game.keys());
    meter.record(stats);
    wakeLock.hold(stats.screen === "fight" || (stats.screen === "cartridge" && !stats.paused));
    for (const control of game.padPresses()) {
      if (!controls.takeFromPad(control)) focus.followPad(control);
    }
    setText(find("#narration"), games.follow(stats));
    language.follow();
    if (language.isSettled) for (const notice of game.notices()) showNotice(notice);
    share(game);
    if (isHandedOver !== game.isHandedOver()) {
      isHandedOver = !isHandedOver;
      if (isHandedOver) showNotice(say("movedOn"), "tab");
      else clearNotice("tab");
    }
    if (isOnLink && !game.hasRun()) {
      isOnLink = false;
      dropFromAddress(...LINK);
    }
    followVersion(stats);
  }

  const openSave = connectSaves(game, () => {
    controls.showPanel();
    showProfile();
    picker.fetchMissing();
  });
  connectOpening(
    module,
    games.loader,
    connectReplays(game, () => games.eject()),
    openSave,
  );
  connectPointers(game);
  openWith(find("#show-drawer"), find("#drawer"));
  returnKeysAfterUse();
  showProfile();
  await language.follow();
  await picker.fetchMissing();
  if (addressedCartridge) await games.loader.open(addressedCartridge);
  window.kunlun = { stats: () => games.stats() };
}

await launch(loadModule, play);
