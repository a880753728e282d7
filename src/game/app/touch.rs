//! What a gesture does. All but a drag come down to pressing the key that does the same.

use cldc::Fixed;
use handset::lcd::Point;
use handset::{Gesture, Key, PointerEvent};

use super::screen::Item;
use super::{App, Screen};
use crate::view::{TapTarget, View};
use crate::world::FIELD_WIDTH;

impl App {
    /// It takes effect in the next frame.
    pub fn point(&mut self, view: &View, event: PointerEvent) {
        let key = self
            .pointers
            .follow(event)
            .and_then(|gesture| match self.screen {
                Screen::Fight => self.gesture_in_fight(view, gesture),
                _ => self.gesture_in_menu(view, gesture),
            });
        if let Some(key) = key {
            self.pointers.press(key);
        }
    }

    fn gesture_in_fight(&mut self, view: &View, gesture: Gesture) -> Option<Key> {
        match gesture {
            Gesture::Tap(at) => view.soft_key_in_fight(at),
            Gesture::SecondTap(at) | Gesture::SecondFinger(at) => {
                view.soft_key_in_fight(at).or(Some(Key::Num5))
            }
            Gesture::Drag { by, .. } => {
                let scale = Fixed::from_ratio(FIELD_WIDTH, view.field().width);
                self.steering.drag(by, scale);
                None
            }
        }
    }

    fn gesture_in_menu(&mut self, view: &View, gesture: Gesture) -> Option<Key> {
        match gesture {
            Gesture::Tap(at) | Gesture::SecondTap(at) => self.tap(view, at),
            Gesture::Drag { rows: 1.., .. } => Some(Key::Up),
            Gesture::Drag { rows: ..=-1, .. } => Some(Key::Down),
            Gesture::Drag { .. } | Gesture::SecondFinger(_) => None,
        }
    }

    fn tap(&mut self, view: &View, at: Point) -> Option<Key> {
        if self.screen == Screen::Demo {
            return view.soft_key_in_fight(at).or(Some(Key::Fire));
        }
        match self.with_page(|page| view.tap_target_on(page, at)) {
            TapTarget::Key(key) => Some(key),
            TapTarget::Title(side) if self.screen == Screen::Scores => Some(side),
            TapTarget::Letter(index, arrow) => {
                self.cursor = index;
                arrow
            }
            TapTarget::Rider(rider) => {
                self.save.options.rider = rider;
                None
            }
            TapTarget::Row(index) if index < self.items().count() => {
                let was_chosen = core::mem::replace(&mut self.cursor, index) == index;
                // Until its arrows show, there is no telling which way it is to go.
                let has_two_ways =
                    matches!(self.item(), Some(Item::Setting(it)) if !it.is_switch());
                (was_chosen || !has_two_ways).then_some(Key::Fire)
            }
            _ => self.takes_stray_tap().then_some(Key::Fire),
        }
    }

    /// A stray tap may move things along, but must not change, spend or throw away anything.
    fn takes_stray_tap(&self) -> bool {
        match self.screen {
            Screen::Title | Screen::Difficulty | Screen::Story => true,
            Screen::Briefing | Screen::Help | Screen::StageResult | Screen::Ending => true,
            _ => self.item() == Some(Item::Resume),
        }
    }
}
