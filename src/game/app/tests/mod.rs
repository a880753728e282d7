//! The screens, worked by their keys.

mod campaign;
mod challenges;
mod flow;
#[cfg(not(target_arch = "wasm32"))]
mod pages;
mod review;
mod scores;
mod story;
mod touch;

use alloc::borrow::ToOwned;
use alloc::string::ToString;
use alloc::vec::Vec;

use handset::{Key, Keypad};

use super::*;
use crate::campaign::Span;
use crate::fixture::campaign;

const ATTACK: Span = Span::Attack {
    stage: 0,
    act: 1,
    attack: 0,
};

impl App {
    /// On a campaign whose bosses all use `attack`.
    fn against(attack: &'static str) -> Self {
        Self::new(
            move |difficulty| campaign(attack, difficulty),
            Save::default(),
            7,
        )
    }

    fn playing(attack: &'static str) -> Self {
        let mut app = Self::against(attack);
        assert_eq!(app.press(&[Key::Fire; 3]), Screen::Fight);
        app
    }

    fn practising(attack: &'static str) -> Self {
        let mut app = Self::against(attack);
        app.pick(Item::Open(Screen::Practice));
        app.pick(Item::Start(ATTACK));
        app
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
        (0..frames).for_each(|_| self.tick(Keys::default()));
        self.screen
    }

    /// Until the screen changes, to anything but the story.
    fn play_on(&mut self) -> Screen {
        loop {
            match self.play_until_a_change() {
                Screen::Story => self.skip_story(),
                screen => return screen,
            }
        }
    }

    fn play_until_a_change(&mut self) -> Screen {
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

    fn pick(&mut self, item: Item) -> Screen {
        let row = self.items().position(|it| it == item);
        self.cursor = row.unwrap();
        self.press(&[Key::Fire])
    }
}
