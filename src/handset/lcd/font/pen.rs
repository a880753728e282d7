//! Writing with a font: colour, edge and alignment.

use super::{Face, Font, Numeral, mark};
use crate::lcd::{Framebuffer, Ink, Point};

/// Which part of a line lies at the point where it is written, in halves of its width.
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
    align: Align,
    style: Style,
}

#[derive(Clone, Copy)]
struct Style {
    ink: Ink,
    has_sheen: bool,
    shadow: Option<Ink>,
    outline: Option<Ink>,
}

/// Where and how a pen would write a line. It can be kept, for text that stays from frame to frame.
#[derive(Clone, Copy)]
pub struct Label {
    pub face: Face,
    /// The top left of its first capital.
    pub start: Point,
    style: Style,
}

impl<'a> Pen<'a> {
    #[inline]
    pub(super) fn new(font: &'a Font, ink: Ink) -> Self {
        Self {
            font,
            align: Align::Left,
            style: Style {
                ink,
                has_sheen: false,
                shadow: None,
                outline: None,
            },
        }
    }

    pub fn font(&self) -> &'a Font {
        self.font
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Lighter at the top and darker at the foot, like metal.
    pub fn with_sheen(mut self) -> Self {
        self.style.has_sheen = true;
        self
    }

    pub fn shadowed(mut self, ink: Ink) -> Self {
        self.style.shadow = Some(ink);
        self
    }

    pub fn outlined(mut self, ink: Ink) -> Self {
        self.style.outline = Some(ink);
        self.shadowed(ink)
    }

    /// Writes one line, with the tops of its capitals level with `at`.
    pub fn write(&self, screen: &mut Framebuffer, at: Point, text: &str) {
        let width = match self.align {
            Align::Left => 0,
            _ => self.font.width(text),
        };
        let label = self.label(at, width);
        screen.draw_string(|screen| label.paint(screen, self.font, &mut text.chars()));
    }

    #[inline]
    pub fn write_numeral(&self, screen: &mut Framebuffer, at: Point, numeral: &Numeral) {
        let label = self.label(at, self.font.digits_width(numeral.digit_count()));
        screen.draw_string(|screen| label.paint(screen, self.font, &mut numeral.chars()));
    }

    /// For a line that is `width` wide.
    #[inline]
    pub fn label(&self, at: Point, width: i32) -> Label {
        Label {
            face: self.font.face,
            start: at - Point::new(width * self.align as i32 / 2, 0),
            style: self.style,
        }
    }
}

impl Label {
    /// The loop over a line's glyphs, to be run by [`Framebuffer::draw_string`].
    pub fn paint(
        &self,
        screen: &mut Framebuffer,
        font: &Font,
        characters: &mut dyn Iterator<Item = char>,
    ) {
        let mix = |mark, beneath| self.style.ink_for(mark).unwrap_or(beneath);
        let mut at = self.start;
        for character in characters {
            if character != ' ' {
                font.paint(screen, character, at, mix);
            }
            at.x += font.advance(character);
        }
    }
}

impl Style {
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
