//! The handset's keys as the bits that a cartridge sees.

use handset::Key::{self, *};
use handset::Keys;

const UP: u32 = 0x02;
const LEFT: u32 = 0x04;
const RIGHT: u32 = 0x20;
const DOWN: u32 = 0x40;
const FIRE: u32 = 0x100;

pub fn bits(keys: Keys) -> u32 {
    keys.down().fold(0, |bits, key| bits | bits_of(key))
}

/// MIDP's `getKeyStates`, with the rest of the keypad above it. As on a phone, the digits around 5
/// are arrows too.
fn bits_of(key: Key) -> u32 {
    let digit = |digit: u32| 1 << (16 + digit);
    match key {
        Up => UP,
        Left => LEFT,
        Right => RIGHT,
        Down => DOWN,
        Fire => FIRE,
        LeftSoft => 1 << 13,
        RightSoft => 1 << 14,
        Num0 => digit(0),
        Num1 => digit(1),
        Num2 => digit(2) | UP,
        Num3 => digit(3),
        Num4 => digit(4) | LEFT,
        Num5 => digit(5) | FIRE,
        Num6 => digit(6) | RIGHT,
        Num7 => digit(7),
        Num8 => digit(8) | DOWN,
        Num9 => digit(9),
        Star => 1 << 26,
        Pound => 1 << 27,
    }
}
