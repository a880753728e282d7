//! Writing with a font: colour, edge and alignment.

use super::{Font, mark};
use crate::lcd::{Framebuffer, Ink, Point};

/// Which part of a line lies at the point where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// A font and a way of writing with it.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    font: &'a Font,
    ink: Ink,
    align: Align,
    has_sheen: bool,
    shadow: Option<Ink>,
    outline: Option<Ink>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(font: &'a Font, ink: Ink) -> Self {
        Self {
            font,
            ink,
            align: Align::Left,
            has_sheen: false,
            shadow: None,
            outline: None,
        }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Lighter at the top and darker at the foot, like metal.
    pub fn with_sheen(mut self) -> Self {
        self.has_sheen = true;
        self
    }

    pub fn shadowed(mut self, ink: Ink) -> Self {
        self.shadow = Some(ink);
        self
    }

    pub fn outlined(mut self, ink: Ink) -> Self {
        self.outline = Some(ink);
        self.shadowed(ink)
    }

    /// Writes one line, with the tops of its capitals level with `at`.
    pub fn write(self, screen: &mut Framebuffer, at: Point, text: &str) {
        let mut x = match self.align {
            Align::Left => at.x,
            Align::Center => at.x - self.font.width(text) / 2,
            Align::Right => at.x - self.font.width(text),
        };
        let mix = |mark, beneath| self.ink_for(mark).unwrap_or(beneath);
        for character in text.chars() {
            if character != ' ' {
                self.font.paint(screen, character, Point::new(x, at.y), mix);
            }
            x += self.font.advance(character);
        }
    }

    fn ink_for(&self, mark: Ink) -> Option<Ink> {
        match mark {
            mark::OUTLINE => self.outline,
            mark::SHADOW => self.shadow,
            mark::TOP if self.has_sheen => Some(self.ink.lightened(1)),
            mark::FOOT if self.has_sheen => Some(self.ink.lightened(-1)),
            _ => Some(self.ink),
        }
    }
}
