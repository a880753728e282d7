//! Inks, the palette that gives them colours, and what a panel can show of those.

use serde::{Deserialize, Serialize};

/// A colour with eight bits a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }
}

/// How many bits a panel has for red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColorDepth([u8; 3]);

impl ColorDepth {
    /// Every depth that a profile may have.
    pub const ALL: [Self; 6] = [
        Self([3, 3, 2]),
        Self([4, 4, 4]),
        Self([5, 5, 5]),
        Self([5, 6, 5]),
        Self([6, 6, 6]),
        Self([8, 8, 8]),
    ];

    /// Bits a pixel.
    pub fn bits(self) -> u8 {
        self.0.iter().sum()
    }

    /// The nearest colour that the panel has.
    pub fn nearest(self, color: Rgb) -> Rgb {
        Rgb(core::array::from_fn(|channel| {
            let top = (1 << self.0[channel]) - 1;
            let level = (u32::from(color.0[channel]) * top + 127) / 255;
            ((level * 255 + top / 2) / top) as u8
        }))
    }
}

/// One hue's run of inks, from shadow to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(pub u8);

impl Ramp {
    pub const LEVELS: u8 = 8;

    /// The ink at `level`, from 0 (darkest) to 7; levels past either end stay at that end.
    pub const fn ink(self, level: i32) -> Ink {
        let level = match level {
            ..0 => 0,
            0..8 => level as u8,
            _ => Self::LEVELS - 1,
        };
        Ink(self.0 * Self::LEVELS + level)
    }
}

/// A place in the palette: a ramp and a level on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub(super) u8);

impl Ink {
    /// A hole in a sprite. It is the top of the last ramp, which a palette leaves unused.
    pub const CLEAR: Self = Self(u8::MAX);

    /// Its place in the palette.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn ramp(self) -> Ramp {
        Ramp(self.0 / Ramp::LEVELS)
    }

    pub const fn level(self) -> i32 {
        (self.0 % Ramp::LEVELS) as i32
    }

    /// This ink, `levels` further up its ramp, or down it if negative.
    pub const fn lightened(self, levels: i32) -> Self {
        self.ramp().ink(self.level() + levels)
    }
}

/// The colours of up to 32 ramps, as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Palette<'a>(pub &'a [[u32; Ramp::LEVELS as usize]]);

impl Palette<'_> {
    /// An ink's colour; black for one past the last ramp.
    pub fn color(self, ink: Ink) -> Rgb {
        let hex = self.0.as_flattened().get(usize::from(ink.0));
        Rgb::from_hex(hex.copied().unwrap_or_default())
    }
}
