//! The readouts around the field and the boss's gauge.

mod gauge;
mod icons;
mod mark;
mod readout;

use alloc::vec::Vec;

use barrage::Pool;
use cldc::footprint;
use handset::Detail;
use handset::lcd::{Framebuffer, Point, Sprite};

pub(super) use gauge::Gauge;

use super::layout::{Cell, Readout};
use super::{Fonts, Layout, ornament};
use crate::Difficulty;
use crate::text::{Language, Phrase};
use icons::Icons;
use mark::{Mark, Number, digits_in};
use readout::Planner;

/// In one cell: a caption, and three pieces.
const MOST_MARKS: usize = 4;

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
    pub difficulty: Difficulty,
    /// The left soft key's label, and whether the key would work.
    pub left_key: (Option<Phrase>, bool),
    pub right_key: Phrase,
}

/// All of the values that decides where their parts go.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    digits: [u8; 4],
    lives: u32,
    hit_digits: Option<u32>,
    power: (u32, u32),
    can_buy_bell: bool,
    has_gauge: bool,
    difficulty: Difficulty,
    left_key: (Option<Phrase>, bool),
    right_key: Phrase,
}

impl Shape {
    #[inline]
    fn of(values: &HudValues) -> Self {
        let digits = |number: Number| digits_in(number.of(values), number.least_digits()) as u8;
        Self {
            digits: [
                digits(Number::Score),
                digits(Number::Best),
                digits(Number::Coins),
                digits(Number::Graze),
            ],
            lives: values.lives,
            hit_digits: values.hits.map(|it| digits_in(it, 1)),
            power: (values.power, values.full_power),
            can_buy_bell: values.can_buy_bell,
            has_gauge: values.gauge.is_some(),
            difficulty: values.difficulty,
            left_key: values.left_key,
            right_key: values.right_key,
        }
    }
}

/// The HUD's pictures at one screen's size.
#[derive(Clone)]
pub(super) struct Hud {
    /// At the least detail, they are filled plainly.
    panels: Option<Vec<Sprite>>,
    icons: Icons,
    /// The rest is a layout, which holds for any values of this shape.
    planned: Option<Shape>,
    marks: Pool<Mark>,
    /// From here on, they are painted above the field.
    first_vital: usize,
    /// The best score's, while the gauge has it.
    lent_cell: Option<Cell>,
}

footprint!(Hud: panels, icons);

impl Hud {
    pub fn bake(layout: &Layout, detail: Detail) -> Self {
        Self {
            panels: (detail != Detail::Minimal).then(|| ornament::bake_panels(layout)),
            icons: Icons::bake(layout.dot),
            planned: None,
            marks: Pool::new(layout.cells.len() * MOST_MARKS),
            first_vital: 0,
            lent_cell: None,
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
        match &self.panels {
            Some(panels) => panels
                .iter()
                .for_each(|it| screen.blit(it, Point::default())),
            None => ornament::fill_panels(screen, layout),
        }
        if let Some(gauge) = values
            .gauge
            .as_ref()
            .filter(|_| !layout.lends_best_to_gauge)
        {
            gauge.paint_on_field(screen, layout, fonts);
        }
        for mark in &self.marks[..self.first_vital] {
            mark.paint(screen, (fonts, &self.icons), values, false);
        }
    }

    /// The score, the lives and a band's gauge, whose thin strokes lie over any bullets there.
    pub fn paint_above(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        values: &HudValues,
    ) {
        for mark in &self.marks[self.first_vital..] {
            mark.paint(screen, (fonts, &self.icons), values, true);
        }
        if let Some((gauge, cell)) = values.gauge.as_ref().zip(self.lent_cell.as_ref()) {
            gauge.paint_line(screen, cell.area, fonts.get(cell.face), layout.dot);
        }
    }

    /// Lays out the readouts again, if `values` need that. Few frames' do.
    #[inline]
    pub fn plan(&mut self, layout: &Layout, fonts: &Fonts, values: &HudValues) {
        let shape = Some(Shape::of(values));
        if self.planned != shape {
            self.planned = shape;
            self.lay_out(layout, fonts, values);
        }
    }

    /// For when the words have changed.
    pub fn forget_plan(&mut self) {
        self.planned = None;
    }

    #[inline(never)]
    fn lay_out(&mut self, layout: &Layout, fonts: &Fonts, values: &HudValues) {
        let is_lent = |cell: &Cell| {
            cell.readout == Readout::Best && layout.lends_best_to_gauge && values.gauge.is_some()
        };
        self.lent_cell = layout.cells.iter().copied().find(is_lent);
        self.marks.clear();
        for are_vital in [false, true] {
            self.first_vital = self.marks.len();
            let mut planner = Planner {
                marks: &mut self.marks,
                fonts,
                values,
                dot: layout.dot,
                face: layout.face,
            };
            for cell in layout.cells.iter().filter(|it| !is_lent(it)) {
                if matches!(cell.readout, Readout::Score | Readout::Lives) == are_vital {
                    planner.add(cell);
                }
            }
        }
    }
}
