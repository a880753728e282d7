//! Proportional bitmap fonts.
//!
//! A [`Face`] is baked into a [`Font`] at a whole-number size, which measures and wraps text and
//! lends a [`Pen`] to write it. Numbers go through a [`Numeral`] or a [`StackString`].
//! Only baking allocates.

mod bitmap;
mod face;
#[cfg(feature = "more-glyphs")]
mod gb2312;
mod ideographs;
#[cfg(feature = "more-glyphs")]
mod latin;
mod numeral;
mod pen;
mod stack_string;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use cldc::footprint;

pub use face::Face;
pub use ideographs::Ideographs;
pub use numeral::Numeral;
pub use pen::{Align, Label, Pen};
pub use stack_string::StackString;

use super::{Area, Framebuffer, Ink, Point, Sprite};
use bitmap::Bitmap;
use face::Glyph;

/// Chinese characters, and so none of its punctuation.
const CAN_BEGIN_A_LINE: core::ops::RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';

/// A glyph's sprite holds these in place of colours, so that one baking serves every pen.
mod mark {
    use super::Ink;

    pub const OUTLINE: Ink = Ink(0);
    pub const SHADOW: Ink = Ink(1);
    pub const TOP: Ink = Ink(2);
    pub const WAIST: Ink = Ink(3);
    pub const FOOT: Ink = Ink(4);
}

/// A face at one size.
#[derive(Clone)]
pub struct Font {
    face: Face,
    zoom: i32,
    sprites: Vec<Sprite>,
    /// That of each ASCII character. Any other byte's is so far below zero that it shows in the sum of a
    /// line, even of the longest.
    advances: [i16; 256],
    pub ideographs: Ideographs,
}

footprint!(Font: sprites);

impl Font {
    /// Each pixel of `face` becomes a square of `zoom` pixels a side.
    pub fn bake(face: Face, zoom: i32) -> Self {
        let sprite = |glyph| bake_glyph(glyph, face, zoom);
        let advance = |byte: usize| match char::from(byte as u8) {
            character @ '\0'..='\x7F' => {
                ((face.glyphs()[face.index(character)].width() + 1) * zoom) as i16
            }
            _ => i16::MIN,
        };
        Self {
            face,
            zoom,
            sprites: face.glyphs().iter().map(sprite).collect(),
            advances: core::array::from_fn(advance),
            ideographs: Ideographs::default(),
        }
    }

    #[inline]
    pub fn pen(&self, ink: Ink) -> Pen<'_> {
        Pen::new(self, ink)
    }

    #[inline]
    pub fn cap_height(&self) -> i32 {
        self.face.cap_height() * self.zoom
    }

    /// From one line's top to the next's.
    pub fn line_height(&self) -> i32 {
        let gap = 1 + i32::from(!self.ideographs.characters.is_empty());
        (self.face.cap_height() + self.face.descent() + gap) * self.zoom
    }

    /// Whether any of `text` is ideographs, which stand out above and below the capitals.
    pub fn is_tall(&self, text: &str) -> bool {
        let is_ideograph = |it: &char| CAN_BEGIN_A_LINE.contains(it);
        !text.is_ascii() && text.chars().filter(is_ideograph).any(|it| self.has(it))
    }

    /// Whether `character` is drawn as more than a box.
    pub fn has(&self, character: char) -> bool {
        Face::has(character) || self.bitmap(character).is_some()
    }

    /// The same in every face, with no help from a host.
    pub fn can_draw(character: char) -> bool {
        let is_made_for = |face| made_for(character, face).is_some();
        Face::has(character) || [Face::Tiny, Face::Regular].into_iter().all(is_made_for)
    }

    /// Not counting an outline.
    pub fn width(&self, text: &str) -> i32 {
        let mut advances: i32 = text.bytes().map(|it| self.byte_advance(it)).sum();
        if advances < 0 {
            advances = text.chars().map(|it| self.advance(it)).sum();
        }
        self.width_of(advances)
    }

    /// That of a line whose characters have these advances in all.
    pub fn width_of(&self, advances: i32) -> i32 {
        (advances - self.zoom).max(0)
    }

    /// That of a number with so many digits.
    #[inline]
    pub fn digits_width(&self, digits: u8) -> i32 {
        self.byte_advance(b'0') * i32::from(digits) - self.zoom
    }

    #[inline]
    fn byte_advance(&self, byte: u8) -> i32 {
        self.advances[usize::from(byte)].into()
    }

    /// Breaks `text` into lines no wider than `width`: at spaces, before ideographs, or inside a
    /// word that is wider.
    pub fn wrap<'a>(&'a self, text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(text);
        core::iter::from_fn(move || {
            let text = rest?;
            let (line, after) = text.split_at(self.line_end(text, width));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(line.trim_end())
        })
    }

    /// A line takes at least one character, so that wrapping always ends.
    fn line_end(&self, text: &str, width: i32) -> usize {
        let mut used = -self.zoom;
        let mut last_break = None;
        for (index, character) in text.char_indices() {
            used += self.advance(character);
            if character == ' ' || index > 0 && CAN_BEGIN_A_LINE.contains(&character) {
                last_break = Some(index);
            }
            if character != ' ' && used > width && index > 0 {
                return last_break.unwrap_or(index);
            }
        }
        text.len()
    }

    /// `None` for a character that has a sprite, or is drawn as a box.
    fn bitmap(&self, character: char) -> Option<Bitmap> {
        if character.is_ascii() {
            return None;
        }
        let made = || made_for(character, self.face).filter(|_| !Face::has(character));
        self.ideographs.get(character, self.face).or_else(made)
    }

    /// From one character's start to the next's.
    #[inline]
    pub fn advance(&self, character: char) -> i32 {
        match character.is_ascii() {
            true => self.byte_advance(character as u8),
            false => self.advance_beyond_ascii(character),
        }
    }

    fn advance_beyond_ascii(&self, character: char) -> i32 {
        let width = match self.bitmap(character) {
            Some(bitmap) => bitmap.width,
            None => self.face.glyphs()[self.face.index(character)].width(),
        };
        (width + 1) * self.zoom
    }

    /// With `mix(a mark, the ink beneath)`.
    fn paint(
        &self,
        screen: &mut Framebuffer,
        character: char,
        at: Point,
        mix: impl Fn(Ink, Ink) -> Ink,
    ) {
        let Some(bitmap) = self.bitmap(character) else {
            return screen.blit_with(&self.sprites[self.face.index(character)], at, mix);
        };
        let corner = at + Point::new(0, bitmap.top * self.zoom);
        let area = Area::new(
            corner.x,
            corner.y,
            bitmap.width * self.zoom,
            bitmap.height * self.zoom,
        );
        screen.recolor(area.inset(-self.zoom), |pixel, beneath| {
            match mark_at(
                pixel - corner,
                &|it| bitmap.is_inked(it),
                bitmap.height,
                self.zoom,
            ) {
                Ink::CLEAR => beneath,
                mark => mix(mark, beneath),
            }
        });
    }
}

#[cfg(feature = "more-glyphs")]
fn made_for(character: char, face: Face) -> Option<Bitmap> {
    latin::get(character, face).or_else(|| gb2312::get(character, face))
}

#[cfg(not(feature = "more-glyphs"))]
fn made_for(_: char, _: Face) -> Option<Bitmap> {
    None
}

/// The outline is as thick as the gap between letters, so it never covers a neighbour.
fn bake_glyph(glyph: &Glyph, face: Face, zoom: i32) -> Sprite {
    let (width, height) = (glyph.width() + 2, glyph.height() + 2);
    let bounds = Area::new(-zoom, -zoom, width * zoom, height * zoom);
    Sprite::from_fn(bounds, |pixel| {
        mark_at(pixel, &|it| glyph.is_inked(it), face.cap_height(), zoom)
    })
}

fn mark_at(pixel: Point, is_inked: &dyn Fn(Point) -> bool, height: i32, zoom: i32) -> Ink {
    let at = Point::new(pixel.x.div_euclid(zoom), pixel.y.div_euclid(zoom));
    let is_inked = |x, y| is_inked(at + Point::new(x, y));
    if is_inked(0, 0) {
        match pixel.y * 3 / (height * zoom) {
            0 => mark::TOP,
            1 => mark::WAIST,
            _ => mark::FOOT,
        }
    } else if is_inked(-1, -1) {
        mark::SHADOW
    } else if (-1..=1).any(|y| (-1..=1).any(|x| is_inked(x, y))) {
        mark::OUTLINE
    } else {
        Ink::CLEAR
    }
}
