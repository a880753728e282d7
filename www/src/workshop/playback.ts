/** What Kunlun's workshop and a cartridge's have in common. */

import type { Workshop as CartridgeWorkshop } from "../../pkg/interpreter.js";
import type { Workshop } from "../../pkg/workshop.js";

export type Playback = Pick<Workshop, keyof Workshop & keyof CartridgeWorkshop>;
