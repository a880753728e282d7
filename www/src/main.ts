/** Starts the game and connects it to the page's panels. */

import init, { type Profile, start } from "../pkg/kunlun.js";
import { showCrash } from "./crash";
import { find } from "./dom";
import { Handset } from "./handset/handset";
import { Meter } from "./meter/meter";
import { showNotice } from "./notices";
import { Picker } from "./picker";
import { connectReplays } from "./replays";

function play(): void {
  const session = start(find<HTMLCanvasElement>("#screen"), showFrame, (message) =>
    showCrash("The game has crashed", message),
  );
  const profiles = session.profiles();
  const handset = new Handset((key, down) => session.setKey(key, down));
  const meter = new Meter();
  const picker = new Picker(profiles, (id) => {
    session.setProfile(id);
    showProfile(id);
  });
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
    session.notices().forEach(showNotice);
  }

  connectReplays(session);
  showProfile(session.stats().profile);
  window.kunlun = { stats: () => session.stats() };
  document.body.dataset.state = "running";
}

try {
  await init();
  play();
} catch (error) {
  console.error(error);
  showCrash("The game could not start", String(error));
}
