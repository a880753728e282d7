//! Keys, as MIDP's `getKeyStates` reports them.

use core::ops::BitOr;

use cldc::{Named, named_enum};

named_enum! {
    /// A key on the handset. Keys are known by what they are and not by their codes, which differ
    /// between makers, so changing handsets with a key held presses nothing.
    pub enum Key {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Fire = "fire",
        LeftSoft = "left_soft",
        RightSoft = "right_soft",
        Num0 = "0",
        Num1 = "1",
        Num2 = "2",
        Num3 = "3",
        Num4 = "4",
        Num5 = "5",
        Num6 = "6",
        Num7 = "7",
        Num8 = "8",
        Num9 = "9",
        Star = "*",
        Pound = "#",
    }
}

impl Key {
    /// An arrow, or one of the digits around 5.
    pub fn is_direction(self) -> bool {
        use Key::*;
        !matches!(
            self,
            Fire | LeftSoft | RightSoft | Num0 | Num5 | Star | Pound
        )
    }

    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The keys in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    down: u32,
    pressed: u32,
}

impl Keys {
    /// Whether `key` is down now, or went down since the last frame.
    pub fn is_down(self, key: Key) -> bool {
        self.down & key.bit() != 0
    }

    /// Whether `key` went down since the last frame.
    pub fn was_pressed(self, key: Key) -> bool {
        self.pressed & key.bit() != 0
    }

    /// Every key that [`is_down`](Self::is_down).
    pub fn down(self) -> impl Iterator<Item = Key> {
        let keys = Key::ALL.iter().copied();
        keys.filter(move |&key| self.is_down(key))
    }
}

/// These keys, held since some earlier frame.
impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        let down = keys.into_iter().fold(0, |down, key| down | key.bit());
        Self { down, pressed: 0 }
    }
}

/// A frame's input, for a Midlet that reads the whole keypad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyState {
    pub held: Keys,
    /// The phone has rung since the last frame.
    pub is_after_call: bool,
}

impl FromIterator<Key> for KeyState {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self {
            held: keys.into_iter().collect(),
            is_after_call: false,
        }
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            down: self.down | other.down,
            pressed: self.pressed | other.pressed,
        }
    }
}

/// Collects presses and releases between frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keypad {
    held: u32,
    pressed: u32,
}

impl Keypad {
    /// A key goes down or comes up.
    pub fn set(&mut self, key: Key, is_down: bool) {
        if is_down {
            self.pressed |= key.bit() & !self.held;
            self.held |= key.bit();
        } else {
            self.held &= !key.bit();
        }
    }

    /// The keys for the next frame. A tap too quick to span a frame still counts in one.
    pub fn poll(&mut self) -> Keys {
        let pressed = core::mem::take(&mut self.pressed);
        Keys {
            down: self.held | pressed,
            pressed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_frames_counts_for_exactly_one() {
        let mut keypad = Keypad::default();
        keypad.set(Key::Left, true);
        keypad.set(Key::Left, false);
        assert!(keypad.poll().down().eq([Key::Left]));
        assert_eq!(keypad.poll(), Keys::default());
    }

    #[test]
    fn a_held_key_is_pressed_once_however_often_it_repeats() {
        let mut keypad = Keypad::default();
        keypad.set(Key::Fire, true);
        assert!(keypad.poll().was_pressed(Key::Fire));
        keypad.set(Key::Fire, true);
        let keys = keypad.poll();
        assert!(keys.is_down(Key::Fire) && !keys.was_pressed(Key::Fire));
    }
}
