//! The cartridge that is running in Kunlun's place. It lives in another wasm module, as
//! `cartridge::player`, so that this one needs no interpreter.

use cldc::Named;
use handset::{Keys, Micros, TouchKeys};
use wasm_bindgen::prelude::*;

use super::game::Game;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Player;

    #[wasm_bindgen(method)]
    fn refresh(this: &Player, now: Micros, down: &str, is_slowed: bool, is_muted: bool) -> bool;

    #[wasm_bindgen(method)]
    pub fn restart(this: &Player, profile: &str, paint_every: u8, is_turned: bool);

    #[wasm_bindgen(method)]
    pub fn interrupt(this: &Player);

    #[wasm_bindgen(method)]
    pub fn wake(this: &Player);

    #[wasm_bindgen(method)]
    pub fn fetch(this: &Player);
}

pub(super) struct Slot {
    pub player: Player,
    pub touch: TouchKeys,
    /// As of the last refresh.
    pub keys: Keys,
}

impl Slot {
    /// Plays a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros, keys: Keys, is_slowed: bool, is_muted: bool) -> bool {
        self.keys = keys | self.touch.poll();
        let mut down = String::new();
        self.keys
            .down()
            .for_each(|key| down.extend([key.name(), " "]));
        self.player.refresh(now, &down, is_slowed, is_muted)
    }
}

#[wasm_bindgen]
impl Game {
    /// Gives the handset to a cartridge's `Player` while Kunlun waits, or with none gives it back.
    pub fn insert(&self, player: Option<Player>) {
        let mut host = self.0.borrow_mut();
        host.set_slot(player.map(|player| Slot {
            player,
            touch: TouchKeys::default(),
            keys: Keys::default(),
        }));
    }
}
