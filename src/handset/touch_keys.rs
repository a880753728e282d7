//! A touch screen, for a Midlet that knows only keys.

use cldc::{Fixed, Vec2};

use crate::{Gesture, Key, Keys, PointerEvent, Pointers};

/// In the screen's pixels: a drag presses its arrow once in this distance.
const STRIDE: Fixed = Fixed::from_int(6);

/// The drawn keys press themselves, a tap presses Fire as it lifts, and a drag presses the arrow
/// that it follows.
#[derive(Clone, Debug, Default)]
pub struct TouchKeys {
    pointers: Pointers,
    /// Since the last arrow.
    dragged: Vec2,
}

impl TouchKeys {
    pub fn follow(&mut self, event: PointerEvent) {
        match self.pointers.follow(event) {
            Some(Gesture::Drag { by, .. }) => self.drag(by),
            Some(_) => self.pointers.press(Key::Fire),
            None => {}
        }
        if !self.pointers.is_touched() {
            self.dragged = Vec2::ZERO;
        }
    }

    /// The keys for the next frame.
    pub fn poll(&mut self) -> Keys {
        self.pointers.poll()
    }

    fn drag(&mut self, by: Vec2) {
        self.dragged += by;
        if self.dragged.is_within(STRIDE) {
            return;
        }
        let Vec2 { x, y } = core::mem::take(&mut self.dragged);
        self.pointers.press(match x.abs() > y.abs() {
            true if x < Fixed::ZERO => Key::Left,
            true => Key::Right,
            false if y < Fixed::ZERO => Key::Up,
            false => Key::Down,
        });
    }
}
