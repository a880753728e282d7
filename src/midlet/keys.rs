//! The keypad.

/// A key. As on a phone, 2, 4, 6, 8 and 5 are also up, left, right, down and fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Up = 1,
    Left = 2,
    Right = 5,
    Down = 6,
    Fire = 8,
    LeftSoft = 13,
    RightSoft,
    Num0 = 16,
    Num1,
    Num2,
    Num3,
    Num4,
    Num5,
    Num6,
    Num7,
    Num8,
    Num9,
    Star,
    Pound,
}

impl Key {
    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The keypad in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    down: u32,
    pressed: u32,
}

impl Keys {
    /// No key is down.
    pub const NONE: Self = Self {
        down: 0,
        pressed: 0,
    };

    /// For a test: the frame in which these keys go down.
    pub fn pressing(keys: &[Key]) -> Self {
        Self::NONE.followed_by(keys.iter().fold(0, |bits, key| bits | key.bit()))
    }

    /// Whether it is held.
    pub fn is_down(self, key: Key) -> bool {
        self.down & key.bit() != 0
    }

    /// Whether it went down in this frame.
    pub fn was_pressed(self, key: Key) -> bool {
        self.pressed & key.bit() != 0
    }

    /// Where the arrows point: -1, 0 or 1 to the right, and the same downward.
    pub fn direction(self) -> (i32, i32) {
        let axis = |less, more| i32::from(self.is_down(more)) - i32::from(self.is_down(less));
        (axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
    }

    pub(crate) fn followed_by(self, down: u32) -> Self {
        let pressed = down & !self.down;
        Self { down, pressed }
    }
}
