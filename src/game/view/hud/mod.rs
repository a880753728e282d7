//! The readouts around the field and the boss's gauge.

mod gauge;
mod icons;

use alloc::vec::Vec;

use cldc::footprint;
use handset::lcd::{Align, Area, Face, Framebuffer, Ink, Pen, Point, Sprite, StackString};

pub(super) use gauge::Gauge;

use super::layout::{Cell, CellForm, Readout};
use super::{Fonts, Layout, ornament};
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::text::{self, Language};
use icons::{Icon, Icons};

/// What the readouts tell.
pub(super) struct HudValues<'a> {
    pub language: Language,
    pub gauge: Option<Gauge<'a>>,
    pub score: u32,
    pub best: u32,
    pub lives: u32,
    /// In the trainer, these are shown in place of lives.
    pub hits: Option<u32>,
    pub coins: u32,
    pub can_buy_bell: bool,
    pub power: u32,
    pub full_power: u32,
    pub graze: u32,
    /// The difficulty, or what kind of run this is.
    pub mode: &'static str,
    /// The left soft key's label, and whether the key would work.
    pub left_key: (&'static str, bool),
    pub right_key: &'static str,
}

/// The HUD's pictures at one screen's size.
#[derive(Clone)]
pub(super) struct Hud {
    panels: Vec<Sprite>,
    icons: Icons,
}

footprint!(Hud: panels, icons);

impl Hud {
    pub fn bake(layout: &Layout) -> Self {
        Self {
            panels: ornament::bake_panels(layout),
            icons: Icons::bake(layout.dot),
        }
    }

    /// Covers the screen outside the clear field.
    pub fn paint(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        values: &HudValues,
    ) {
        for panel in &self.panels {
            screen.blit(panel, Point::default());
        }
        if let Some(gauge) = values
            .gauge
            .as_ref()
            .filter(|_| !layout.lends_best_to_gauge)
        {
            gauge.paint_on_field(screen, layout, fonts);
        }
        self.paint_cells(screen, layout, fonts, values, false);
    }

    /// The score, the lives and a band's gauge, whose thin strokes lie over any bullets there.
    pub fn paint_above(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        values: &HudValues,
    ) {
        self.paint_cells(screen, layout, fonts, values, true);
    }

    fn paint_cells(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        values: &HudValues,
        is_above: bool,
    ) {
        for &cell in &layout.cells {
            let is_lent = layout.lends_best_to_gauge && cell.readout == Readout::Best;
            let gauge = values.gauge.as_ref().filter(|_| is_lent);
            let is_vital =
                gauge.is_some() || matches!(cell.readout, Readout::Score | Readout::Lives);
            match gauge {
                _ if is_vital != is_above => {}
                Some(gauge) => {
                    gauge.paint_line(screen, cell.area, fonts.get(cell.face), layout.dot)
                }
                None => CellPainter {
                    screen,
                    fonts,
                    icons: &self.icons,
                    cell,
                    dot: layout.dot,
                    is_outlined: is_above,
                }
                .paint(values),
            }
        }
    }
}

/// A part of a readout.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Text(&'a str, Ink),
    /// A row of `slots` icons, of which the first `lit` are in colour.
    Icons {
        icon: Icon,
        lit: u32,
        slots: u32,
    },
}

impl Piece<'_> {
    fn icon(icon: Icon) -> Self {
        let lit = 1;
        let slots = 1;
        Self::Icons { icon, lit, slots }
    }
}

/// One cell, being painted.
struct CellPainter<'a> {
    screen: &'a mut Framebuffer,
    fonts: &'a Fonts,
    icons: &'a Icons,
    cell: Cell,
    dot: i32,
    is_outlined: bool,
}

impl<'a> CellPainter<'a> {
    fn paint(&mut self, values: &HudValues) {
        let plain = PAPER.ink(6);
        let say = |phrase| values.language.say(phrase);
        let is_captioned = self.cell.form == CellForm::Captioned;
        match self.cell.readout {
            Readout::Score => {
                let digits = score(values.score);
                self.show(say(text::SCORE), &[&[Piece::Text(&digits, GOLD.ink(6))]]);
            }
            Readout::Best => {
                let digits = score(values.best.max(values.score));
                let best = [
                    Piece::Text(say(text::HIGH), GOLD.ink(4)),
                    Piece::Text(&digits, plain),
                ];
                self.show(say(text::BEST), &[&best[is_captioned.into()..], &best[1..]]);
            }
            Readout::Lives => match values.hits {
                Some(hits) => {
                    let hits = number(hits);
                    let label = Piece::Text(say(text::HIT), CINNABAR.ink(6));
                    self.show(say(text::TRAINER), &[&[label, Piece::Text(&hits, plain)]]);
                }
                None => self.tally(
                    say(text::LIVES),
                    Icon::Life,
                    values.lives,
                    values.lives.max(3),
                ),
            },
            Readout::Power => self.tally(
                say(text::POWER),
                Icon::Sword,
                values.power,
                values.full_power,
            ),
            Readout::Coins => {
                let coins = number(values.coins);
                let icon = Icon::Bell;
                let lit = values.can_buy_bell.into();
                let slots = 1;
                let bell = Piece::Icons { icon, lit, slots };
                let pieces = [Piece::icon(Icon::Coin), Piece::Text(&coins, plain), bell];
                self.show(say(text::COINS), &[&pieces]);
            }
            Readout::Graze => {
                let icon = Piece::icon(Icon::Graze);
                let graze = number(values.graze);
                let many = Piece::Text("1K+", plain);
                self.show(
                    say(text::GRAZE),
                    &[&[icon, Piece::Text(&graze, plain)], &[icon, many]],
                );
            }
            Readout::Difficulty => {
                let ink = if is_captioned { plain } else { GOLD.ink(4) };
                self.show(say(text::MODE), &[&[Piece::Text(values.mode, ink)]]);
            }
            Readout::LeftKey => {
                let (label, lit) = values.left_key;
                let ink = if lit { GOLD.ink(6) } else { INK.ink(5) };
                self.show("", &[&[Piece::Text(label, ink)]]);
            }
            Readout::RightKey => self.show("", &[&[Piece::Text(values.right_key, plain)]]),
        }
    }

    /// A row of icons, or one icon and a number where the row would not fit.
    fn tally(&mut self, caption: &str, icon: Icon, lit: u32, slots: u32) {
        let count = number(lit);
        let short = [Piece::icon(icon), Piece::Text(&count, PAPER.ink(6))];
        let slots = slots.min(u8::MAX.into());
        let forms = [&[Piece::Icons { icon, lit, slots }][..], &short];
        self.show(
            caption,
            &forms[(self.cell.form == CellForm::Stacked).into()..],
        );
    }

    /// Shows the first of `forms` that fits, in a smaller face if none does.
    fn show(&mut self, caption: &str, forms: &[&[Piece]]) {
        let Cell { area, form, .. } = self.cell;
        let faces = [Face::Bold, Face::Regular, Face::Tiny].into_iter();
        let (face, pieces) = faces
            .skip_while(|&face| face != self.cell.face)
            .flat_map(|face| forms.iter().map(move |&pieces| (face, pieces)))
            .find(|&(face, pieces)| self.fits(pieces, face))
            .unwrap_or((Face::Tiny, forms[forms.len() - 1]));
        let foot = area.bottom() - self.fonts.get(face).cap_height();
        match form {
            CellForm::Line(align) => self.line(pieces, face, (area.y + foot + 1) / 2, align),
            CellForm::Captioned => {
                let caption = [Piece::Text(caption, GOLD.ink(4))];
                self.line(&caption, Face::Tiny, area.y + self.dot, Align::Center);
                self.line(pieces, face, foot - self.dot, Align::Center);
            }
            CellForm::Stacked => {
                // A bell that can be bought takes the coin's place.
                let head = match pieces {
                    [_, _, bell @ Piece::Icons { lit: 1, .. }] => bell,
                    _ => &pieces[0],
                };
                self.line(&[*head], face, area.y + self.dot, Align::Center);
                self.line(&pieces[1..2], face, foot - self.dot, Align::Center);
            }
        }
    }

    fn fits(&self, pieces: &[Piece], face: Face) -> bool {
        let widest_line = match self.cell.form {
            CellForm::Stacked => &pieces[1..2],
            _ => pieces,
        };
        self.width(widest_line, face) <= self.cell.area.width
    }

    fn width(&self, pieces: &[Piece], face: Face) -> i32 {
        let width = |piece: &Piece| match *piece {
            Piece::Text(text, _) => self.fonts.get(face).width(text),
            Piece::Icons { slots, .. } => self.icon_step(face) * slots as i32 - self.dot,
        };
        let gaps = (pieces.len() as i32 - 1) * self.gap();
        pieces.iter().map(width).sum::<i32>() + gaps
    }

    fn gap(&self) -> i32 {
        3 * self.dot
    }

    fn icon_step(&self, face: Face) -> i32 {
        self.fonts.get(face).cap_height() + self.dot
    }

    fn line(&mut self, pieces: &[Piece], face: Face, y: i32, align: Align) {
        let Area { x, width, .. } = self.cell.area;
        let slack = width - self.width(pieces, face);
        let mut x = match align {
            Align::Left => x,
            Align::Center => x + (slack + 1) / 2,
            Align::Right => x + slack,
        };
        for &piece in pieces {
            let at = Point::new(x, y);
            match piece {
                Piece::Text(text, ink) => self.pen(face, ink).write(self.screen, at, text),
                Piece::Icons { icon, lit, slots } => {
                    for slot in 0..slots {
                        let offset = Point::new(slot as i32 * self.icon_step(face), 0);
                        self.icon(icon, face, at + offset, slot < lit);
                    }
                }
            }
            x += self.width(&[piece], face) + self.gap();
        }
    }

    fn icon(&mut self, icon: Icon, face: Face, at: Point, is_lit: bool) {
        let sprite = self.icons.get(icon, face);
        if is_lit {
            self.screen.blit(sprite, at);
        } else {
            let unlit = |ink: Ink, _| INK.ink(ink.level().min(4));
            self.screen.blit_with(sprite, at, unlit);
        }
    }

    fn pen(&self, face: Face, ink: Ink) -> Pen<'a> {
        let pen = self.fonts.get(face).pen(ink);
        match face {
            Face::Bold => pen.with_sheen().shadowed(INK.ink(0)),
            _ if self.is_outlined => pen.outlined(INK.ink(0)),
            _ => pen,
        }
    }
}

fn score(points: u32) -> StackString {
    StackString::of(format_args!("{points:07}"))
}

fn number(count: u32) -> StackString {
    StackString::of(format_args!("{count}"))
}
