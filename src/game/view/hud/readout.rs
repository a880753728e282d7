//! Laying out one readout in its cell.

use barrage::Pool;
use handset::lcd::{Align, Area, Face, Font, Ink, Numeral, Point};

use super::icons::{Icon, IconRow};
use super::mark::{Content, Mark};
use super::readings::{Number, Numbers, Readings};
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::text::{self, Language, Phrase};
use crate::view::Fonts;
use crate::view::layout::{Cell, CellForm, Readout};

const PLAIN: Ink = PAPER.ink(6);
/// Between pieces, in dots.
const GAP: i32 = 3;

/// A part of a readout, measured for one face.
#[derive(Clone, Copy)]
struct Piece {
    content: Content,
    ink: Ink,
    width: i32,
}

/// Turns cells into marks, one after another.
pub(super) struct Planner<'a> {
    pub marks: &'a mut Pool<Mark>,
    pub fonts: &'a Fonts,
    pub language: Language,
    pub readings: &'a Readings,
    pub numbers: &'a Numbers,
    pub dot: i32,
    /// That of the cell in hand, or a smaller one if nothing fits in that.
    pub face: Face,
    pub is_outlined: bool,
    pub is_terse: bool,
}

impl Planner<'_> {
    pub fn add(&mut self, cell: &Cell) {
        if cell.form == CellForm::Captioned {
            self.face = Face::Tiny;
            let caption = self.phrase(caption(cell.readout, self.readings), GOLD.ink(4));
            self.line(&[caption], cell.area, cell.area.y + self.dot, Align::Center);
        }
        self.face = cell.face;
        while !self.show_readout(cell) {
            self.face = if self.face == Face::Bold {
                Face::Regular
            } else {
                Face::Tiny
            };
        }
    }

    /// In the first of its forms that fits. Says whether any did.
    fn show_readout(&mut self, cell: &Cell) -> bool {
        let readings = self.readings;
        let is_captioned = cell.form == CellForm::Captioned;
        match cell.readout {
            Readout::Score => self.show_last(cell, &[self.number(Number::Score, GOLD.ink(6))]),
            Readout::Best => {
                let best = self.number(Number::Best, PLAIN);
                let labelled = [self.phrase(text::HIGH, GOLD.ink(4)), best];
                (!is_captioned && self.show(cell, &labelled)) || self.show_last(cell, &[best])
            }
            Readout::Lives if readings.is_trainer => self.show_last(
                cell,
                &[
                    self.phrase(text::HIT, CINNABAR.ink(6)),
                    self.number(Number::Hits, PLAIN),
                ],
            ),
            Readout::Lives => {
                self.show_tally(cell, Icon::Life, readings.lives, readings.lives.max(3))
            }
            Readout::Power => {
                self.show_tally(cell, Icon::Sword, readings.power, readings.full_power)
            }
            Readout::Coins => {
                let coins = self.number(Number::Coins, PLAIN);
                let coin = self.icons(Icon::Coin, 1, 1);
                let bell = self.icons(Icon::Bell, readings.can_buy_bell.into(), 1);
                match (cell.form == CellForm::Stacked || self.is_terse) && readings.can_buy_bell {
                    // A bell that can be bought takes the coin's place.
                    true => self.show_last(cell, &[bell, coins]),
                    false if self.is_terse => self.show_last(cell, &[coin, coins]),
                    false => self.show_last(cell, &[coin, coins, bell]),
                }
            }
            Readout::Graze => {
                let icon = self.icons(Icon::Graze, 1, 1);
                self.show(cell, &[icon, self.number(Number::Graze, PLAIN)])
                    || self.show_last(cell, &[icon, self.text("1K+", PLAIN)])
            }
            Readout::Difficulty => {
                let ink = if is_captioned { PLAIN } else { GOLD.ink(4) };
                self.show_last(
                    cell,
                    &[self.text(self.language.name(readings.difficulty.label()), ink)],
                )
            }
            Readout::LeftKey => readings.left_key().is_none_or(|(label, is_lit)| {
                let ink = if is_lit { GOLD.ink(6) } else { INK.ink(5) };
                self.show_last(cell, &[self.phrase(label, ink)])
            }),
            Readout::RightKey => self.show_last(cell, &[self.phrase(readings.right_key(), PLAIN)]),
        }
    }

    /// A row of icons, or one icon and a number where the row would not fit.
    fn show_tally(&mut self, cell: &Cell, icon: Icon, lit: u32, slots: u32) -> bool {
        let row = self.icons(icon, lit, slots.min(u8::MAX.into()));
        (cell.form != CellForm::Stacked && !self.is_terse && self.show(cell, &[row]))
            || self.show_last(cell, &[self.icons(icon, 1, 1), self.count(lit)])
    }

    /// Says whether they fit.
    fn show(&mut self, cell: &Cell, pieces: &[Piece]) -> bool {
        let widest_line = match cell.form {
            CellForm::Stacked => &pieces[1..2],
            _ => pieces,
        };
        let fits = self.width(widest_line) <= cell.area.width;
        if fits {
            self.place(cell, pieces);
        }
        fits
    }

    /// In the smallest face, a readout's last form is shown even if it does not fit.
    fn show_last(&mut self, cell: &Cell, pieces: &[Piece]) -> bool {
        if self.face == Face::Tiny {
            self.place(cell, pieces);
        }
        self.face == Face::Tiny || self.show(cell, pieces)
    }

    fn place(&mut self, cell: &Cell, pieces: &[Piece]) {
        let area = cell.area;
        let foot = area.bottom() - self.font().cap_height();
        match cell.form {
            CellForm::Line(align) => self.line(pieces, area, (area.y + foot + 1) / 2, align),
            CellForm::Captioned => self.line(pieces, area, foot - self.dot, Align::Center),
            CellForm::Stacked => {
                self.line(&pieces[..1], area, area.y + self.dot, Align::Center);
                self.line(&pieces[1..2], area, foot - self.dot, Align::Center);
            }
        }
    }

    fn line(&mut self, pieces: &[Piece], area: Area, y: i32, align: Align) {
        let slack = area.width - self.width(pieces);
        let mut at = Point::new(area.x, y);
        at.x += match align {
            Align::Left => 0,
            Align::Center => (slack + 1) / 2,
            Align::Right => slack,
        };
        for &Piece {
            content,
            ink,
            width,
        } in pieces
        {
            let pen = self.font().pen(ink);
            let pen = match self.face {
                Face::Bold => pen.with_sheen().shadowed(INK.ink(0)),
                _ if self.is_outlined => pen.outlined(INK.ink(0)),
                _ => pen,
            };
            let label = pen.label(at, width);
            self.marks.offer(Mark { label, content });
            at.x += width + GAP * self.dot;
        }
    }

    fn width(&self, pieces: &[Piece]) -> i32 {
        pieces
            .iter()
            .map(|it| it.width + GAP * self.dot)
            .sum::<i32>()
            - GAP * self.dot
    }

    fn font(&self) -> &Font {
        self.fonts.get(self.face)
    }

    fn phrase(&self, phrase: Phrase, ink: Ink) -> Piece {
        self.text(self.language.say(phrase), ink)
    }

    fn text(&self, text: &'static str, ink: Ink) -> Piece {
        Piece {
            content: Content::Text(text),
            ink,
            width: self.font().width(text),
        }
    }

    fn number(&self, number: Number, ink: Ink) -> Piece {
        let numeral = number.spelt(self.numbers, self.is_terse);
        Piece {
            content: Content::Number(number, numeral),
            ink,
            width: self.font().digits_width(numeral.digit_count()),
        }
    }

    /// One that stays the same for as long as the layout does.
    fn count(&self, count: u32) -> Piece {
        let numeral = Numeral::new(count, 1);
        Piece {
            content: Content::Count(numeral),
            ink: PLAIN,
            width: self.font().digits_width(numeral.digit_count()),
        }
    }

    fn icons(&self, icon: Icon, lit: u32, slots: u32) -> Piece {
        let step = self.font().cap_height() + self.dot;
        Piece {
            content: Content::Icons(IconRow {
                icon,
                lit,
                slots,
                step,
            }),
            ink: PLAIN,
            width: step * slots as i32 - self.dot,
        }
    }
}

fn caption(readout: Readout, readings: &Readings) -> Phrase {
    match readout {
        Readout::Score => text::SCORE,
        Readout::Best => text::BEST,
        Readout::Lives if readings.is_trainer => text::TRAINER,
        Readout::Lives => text::LIVES,
        Readout::Power => text::POWER,
        Readout::Coins => text::COINS,
        Readout::Graze => text::GRAZE,
        Readout::Difficulty | Readout::LeftKey | Readout::RightKey => text::MODE,
    }
}
