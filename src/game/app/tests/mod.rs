//! The screens, worked by their keys.

mod flow;
#[cfg(not(target_arch = "wasm32"))]
mod pages;

use super::*;
use crate::game::fixture::campaign;
use crate::handset::{Key, Keypad};

impl App {
    /// On a campaign whose bosses all use `attack`.
    fn against(attack: &'static str) -> Self {
        Self::new(
            move |difficulty| campaign(attack, difficulty),
            Save::default(),
            7,
        )
    }

    fn press(&mut self, keys: &[Key]) -> Screen {
        for &key in keys {
            let mut keypad = Keypad::default();
            keypad.set(key, true);
            self.tick(keypad.poll());
        }
        self.screen
    }

    fn wait(&mut self, frames: Frames) -> Screen {
        (0..frames).for_each(|_| _ = self.tick(Keys::default()));
        self.screen
    }

    /// Until the screen changes.
    fn play_on(&mut self) -> Screen {
        let screen = self.screen;
        (0..20_000)
            .map(|_| self.wait(1))
            .find(|&it| it != screen)
            .unwrap()
    }

    /// Until the screen changes, and then until it takes keys.
    fn play_out(&mut self) -> Screen {
        let lockout = self.play_on().lockout();
        self.wait(lockout)
    }

    fn pick(&mut self, item: screen::Item) -> Screen {
        let row = self.items().position(|it| it == item);
        self.cursor = row.unwrap();
        self.press(&[Key::Fire])
    }
}
