//! Writing with a font: colour, edge and alignment.

use super::{Font, Line, mark};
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
    ink: Ink,
    align: Align,
    has_sheen: bool,
    shadow: Option<Ink>,
    outline: Option<Ink>,
}

impl<'a> Pen<'a> {
    #[inline]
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
    pub fn write(&self, screen: &mut Framebuffer, at: Point, text: &str) {
        match self.align {
            Align::Left => self.write_from(screen, at, text.chars()),
            _ => self.write_line(screen, at, &self.font.measure(text)),
        }
    }

    /// The same, for a line that its font has measured.
    #[inline]
    pub fn write_line(&self, screen: &mut Framebuffer, at: Point, line: &Line) {
        self.write_from(screen, self.start(at, line.width), line.text.chars());
    }

    /// Writes the last so many `digits` of `number`, which is far less work than formatting it.
    #[inline(never)]
    pub fn write_digits(&self, screen: &mut Framebuffer, at: Point, mut number: u32, digits: u32) {
        let mut room = [b'0'; 10];
        let codes = &mut room[..digits as usize];
        for code in codes.iter_mut().rev() {
            if number == 0 {
                break;
            }
            *code = b'0' + (number % 10) as u8;
            number /= 10;
        }
        let start = self.start(at, self.font.digits_width(digits));
        self.write_from(screen, start, codes.iter().map(|&it| it.into()));
    }

    #[inline]
    fn write_from(
        &self,
        screen: &mut Framebuffer,
        start: Point,
        characters: impl Iterator<Item = char> + Clone,
    ) {
        screen.draw_string(|screen| self.paint_glyphs(screen, start, &mut characters.clone()));
    }

    fn paint_glyphs(
        &self,
        screen: &mut Framebuffer,
        mut at: Point,
        characters: &mut dyn Iterator<Item = char>,
    ) {
        let mix = |mark, beneath| self.ink_for(mark).unwrap_or(beneath);
        for character in characters {
            if character != ' ' {
                self.font.paint(screen, character, at, mix);
            }
            at.x += self.font.advance(character);
        }
    }

    #[inline]
    fn start(&self, at: Point, width: i32) -> Point {
        at - Point::new(width * self.align as i32 / 2, 0)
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
