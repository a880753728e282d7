//! What a tap or a swipe does in a menu.

use super::controls::Command;
use super::screen::Item;
use super::{App, Screen};
use crate::game::view::{Spot, View};
use crate::lcd::Point;

impl App {
    /// A tap at a point of the screen, or off it. It takes effect in the next frame.
    pub fn tap(&mut self, view: &View, at: Point) {
        let spot = match self.screen {
            Screen::Fight => return,
            Screen::Demo => Spot::Elsewhere,
            _ => self.with_page(|page| view.spot_on(page, at)),
        };
        self.touched = match spot {
            Spot::LeftKey => Some(Command::LeftSoft),
            Spot::RightKey => Some(Command::RightSoft),
            Spot::Row(index) if !self.is_locked() && index < self.items().count() => {
                self.cursor = index;
                Some(Command::Choose)
            }
            // A stray tap may move things along, but must not change or throw away anything.
            _ => match self.item() {
                Some(Item::Dial(_) | Item::Leave) => None,
                Some(Item::Retry) if self.screen == Screen::Paused => None,
                _ => Some(Command::Choose),
            },
        };
    }

    /// A finger has gone a row's worth down the screen, or up it if `rows` is negative.
    pub fn swipe(&mut self, rows: i32) {
        if self.screen != Screen::Fight {
            self.touched = Some(Command::Move(-rows.signum()));
        }
    }
}
