//! Text that is worded and placed once, and then drawn in frame after frame.

use core::fmt::{self, Write};

use barrage::Pool;
use handset::lcd::{Font, Framebuffer, Label, Pen, Point};

use super::Fonts;

/// What passes its capacity is left off.
#[derive(Clone)]
pub(super) struct Lettering {
    characters: Pool<char>,
    lines: Pool<(Label, Words)>,
}

/// A range of a lettering's characters, measured.
#[derive(Clone, Copy)]
pub(super) struct Words {
    start: usize,
    end: usize,
    pub width: i32,
}

/// Takes characters, and measures them as they come.
struct Speller<'a> {
    characters: &'a mut Pool<char>,
    font: &'a Font,
    advances: i32,
}

impl Write for Speller<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.advances += self.font.advance(character);
            self.characters.offer(character);
        }
        Ok(())
    }
}

impl Lettering {
    pub fn new(characters: usize, lines: usize) -> Self {
        Self {
            characters: Pool::new(characters),
            lines: Pool::new(lines),
        }
    }

    pub fn clear(&mut self) {
        self.characters.clear();
        self.lines.clear();
    }

    /// Takes what `write` gives, to be placed as one line in `font`.
    pub fn spell(&mut self, font: &Font, write: &dyn Fn(&mut dyn Write)) -> Words {
        let start = self.characters.len();
        let mut speller = Speller {
            characters: &mut self.characters,
            font,
            advances: 0,
        };
        write(&mut speller);
        Words {
            width: font.width_of(speller.advances),
            start,
            end: self.characters.len(),
        }
    }

    /// As `pen` would write them.
    pub fn place(&mut self, words: Words, pen: Pen, at: Point) {
        self.lines.offer((pen.label(at, words.width), words));
    }

    /// Moves it down by so many pixels.
    pub fn lower(&mut self, by: i32) {
        self.lines.iter_mut().for_each(|it| it.0.start.y += by);
    }

    pub fn paint(&self, screen: &mut Framebuffer, fonts: &Fonts) {
        for (label, words) in self.lines.iter() {
            screen.draw_string(|screen| {
                let characters = &mut self.characters[words.start..words.end].iter().copied();
                label.paint(screen, fonts.get(label.face), characters);
            });
        }
    }
}
