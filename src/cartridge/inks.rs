//! From a cartridge's colours to the framebuffer's inks.

use std::collections::BTreeMap;

use handset::lcd::{Ink, Palette, Ramp, Rgb};

/// The last ink of 256 is a hole in an image.
const COUNT: usize = 255;
const LEVELS: usize = Ramp::LEVELS as usize;
pub const BLACK: Ink = ink(0);
pub const WHITE: Ink = ink(1);

/// Each new colour takes the next ink, for good. Once they are gone it gets the nearest.
#[derive(Clone)]
pub struct Inks {
    colors: [[u32; LEVELS]; COUNT.div_ceil(LEVELS)],
    known: BTreeMap<u32, Ink>,
    /// By the top four bits of each channel, which bounds the searching that a photograph can cause.
    nearest: BTreeMap<u32, Ink>,
}

impl Inks {
    pub fn new() -> Self {
        let mut inks = Self {
            colors: Default::default(),
            known: BTreeMap::new(),
            nearest: BTreeMap::new(),
        };
        inks.of(0x00_0000);
        inks.of(0xFF_FFFF);
        inks
    }

    pub fn palette(&self) -> Palette<'_> {
        Palette(&self.colors)
    }

    /// `color` is `0xRRGGBB`, and any higher bits are ignored.
    pub fn of(&mut self, color: u32) -> Ink {
        let color = color & 0xFF_FFFF;
        let next = self.known.len();
        if let Some(&ink) = self.known.get(&color) {
            ink
        } else if next < COUNT {
            self.colors.as_flattened_mut()[next] = color;
            *self.known.entry(color).or_insert(ink(next))
        } else {
            let middle = color & 0xF0_F0F0 | 0x08_0808;
            let known = self.known.iter();
            let search = || known.min_by_key(|(it, _)| distance(**it, middle));
            let entry = self.nearest.entry(middle);
            *entry.or_insert_with(|| search().map_or(BLACK, |(_, &ink)| ink))
        }
    }
}

const fn ink(index: usize) -> Ink {
    Ramp((index / LEVELS) as u8).ink((index % LEVELS) as i32)
}

fn distance(a: u32, b: u32) -> u32 {
    let channels = Rgb::from_hex(a).0.into_iter().zip(Rgb::from_hex(b).0);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
