//! What a handset looks like. The core only carries this; the page draws it.

use cldc::named_enum;
use serde::{Deserialize, Serialize};

use crate::lcd::Rgb;

named_enum! {
    /// A casing's outline.
    pub enum Form {
        Bar = "bar",
        Waisted = "waisted",
        Leaf = "leaf",
        Tapered = "tapered",
        Clamshell = "clamshell",
        Slider = "slider",
        Slab = "slab",
    }
}

named_enum! {
    /// The shape of the number keys.
    pub enum KeyStyle {
        Grid = "grid",
        Pills = "pills",
        Swept = "swept",
        Flush = "flush",
    }
}

named_enum! {
    /// The control between the soft keys.
    pub enum Stick {
        Joystick = "joystick",
        Pad = "pad",
    }
}

/// A casing's shapes and colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub form: Form,
    pub keypad: KeyStyle,
    pub stick: Stick,
    /// In the order of [`Body::PARTS`].
    pub colors: [Rgb; Body::PARTS.len()],
}

impl Body {
    /// Each coloured part, and its colour where a profile gives none.
    pub const PARTS: [(&str, Rgb); 6] = [
        ("shell", Rgb::from_hex(0x3A_3F48)),
        ("face", Rgb::from_hex(0x1B_1E24)),
        ("trim", Rgb::from_hex(0xA9_AFB8)),
        ("keys", Rgb::from_hex(0x2C_3038)),
        ("legend", Rgb::from_hex(0xE4_E7EC)),
        ("backlight", Rgb::from_hex(0x7F_D4FF)),
    ];
}
