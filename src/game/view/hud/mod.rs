//! The readouts around the field and the boss's gauge.

mod gauge;
mod icons;
mod mark;
mod panels;
mod readings;
mod readout;

use barrage::Pool;
use cldc::footprint;
use handset::Detail;
use handset::lcd::Framebuffer;

pub(super) use gauge::Gauge;

use super::layout::{Cell, Readout};
use super::{Fonts, Layout, ViewOptions};
use crate::World;
use crate::text::Language;
use icons::Icons;
use mark::{Content, Mark};
use panels::Panels;
use readings::{Number, Numbers, Readings};
use readout::Planner;

/// In one cell: a caption, and three pieces.
const MOST_MARKS: usize = 4;

/// The HUD's pictures at one screen's size, and its marks, which are kept from frame to frame.
#[derive(Clone)]
pub(super) struct Hud {
    panels: Panels,
    icons: Icons,
    /// With less detail, narrow bands have fewer glyphs: only the score, the lives and the coins,
    /// each as short as it can be.
    is_terse: bool,
    /// What the marks were laid out for, and what they spell.
    readings: Option<Readings>,
    numbers: Numbers,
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
            panels: Panels::bake(layout, detail),
            icons: Icons::bake(layout.dot),
            is_terse: detail != Detail::Full && layout.lends_best_to_gauge,
            readings: None,
            numbers: Numbers::default(),
            marks: Pool::new(layout.cells.len() * MOST_MARKS),
            first_vital: 0,
            lent_cell: None,
        }
    }

    /// Covers the screen outside the clear field.
    #[inline]
    pub fn paint(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        gauge: Option<&Gauge>,
    ) {
        self.panels.paint(screen);
        if let Some(gauge) = gauge.filter(|_| !layout.lends_best_to_gauge) {
            gauge.paint_on_field(screen, layout, fonts);
        }
        self.paint_marks(screen, fonts, &self.marks[..self.first_vital]);
    }

    /// The score, the lives and a band's gauge, whose thin strokes lie over any bullets there.
    #[inline]
    pub fn paint_above(
        &self,
        screen: &mut Framebuffer,
        layout: &Layout,
        fonts: &Fonts,
        gauge: Option<&Gauge>,
    ) {
        self.paint_marks(screen, fonts, &self.marks[self.first_vital..]);
        if let Some((gauge, cell)) = gauge.zip(self.lent_cell.as_ref()) {
            gauge.paint_line(screen, cell.area, fonts.get(cell.face), layout.dot);
        }
    }

    /// Brings the marks up to date. In most frames they already are.
    #[inline]
    pub fn plan(
        &mut self,
        (layout, fonts, language): (&Layout, &Fonts, Language),
        world: &World,
        view_options: &ViewOptions,
        has_gauge: bool,
    ) {
        let readings = Readings::of(world, view_options, has_gauge);
        let numbers = Number::all_of(world, view_options);
        // Compared one by one, since comparing arrays calls `memcmp`, which goes byte by byte.
        let is_spelt = numbers.iter().eq(&self.numbers);
        if !(is_spelt || self.respell(numbers)) || self.readings != Some(readings) {
            self.readings = Some(readings);
            self.lay_out(layout, fonts, language, &readings);
        }
    }

    /// For when the words have changed.
    pub fn forget_plan(&mut self) {
        self.readings = None;
    }

    #[inline]
    fn paint_marks(&self, screen: &mut Framebuffer, fonts: &Fonts, marks: &[Mark]) {
        for mark in marks {
            screen.draw_string(|screen| mark.paint(screen, fonts, &self.icons));
        }
    }

    /// Says whether the layout still holds, as it does while each number has as many digits as before.
    #[inline(never)]
    fn respell(&mut self, numbers: Numbers) -> bool {
        let before = core::mem::replace(&mut self.numbers, numbers);
        let mut holds = true;
        for mark in self.marks.iter_mut() {
            if let Content::Number(number, numeral) = &mut mark.content
                && numbers[*number as usize] != before[*number as usize]
            {
                let digits = numeral.digit_count();
                *numeral = number.spelt(&numbers, self.is_terse);
                holds &= numeral.digit_count() == digits;
            }
        }
        // A count that was too long to show has no mark, and a new run starts it again.
        holds && numbers[Number::Graze as usize] >= before[Number::Graze as usize]
    }

    #[inline(never)]
    fn lay_out(&mut self, layout: &Layout, fonts: &Fonts, language: Language, readings: &Readings) {
        let is_lent = layout.lends_best_to_gauge && readings.has_gauge;
        let is_best = |cell: &&Cell| cell.readout == Readout::Best;
        self.lent_cell = layout
            .cells
            .iter()
            .find(is_best)
            .filter(|_| is_lent)
            .copied();
        self.marks.clear();
        for are_vital in [false, true] {
            self.first_vital = self.marks.len();
            let mut planner = Planner {
                marks: &mut self.marks,
                fonts,
                language,
                readings,
                numbers: &self.numbers,
                dot: layout.dot,
                face: layout.face,
                is_outlined: are_vital,
                is_terse: self.is_terse,
            };
            let is_shown = |cell: &&Cell| match cell.readout {
                Readout::Best => !(self.is_terse || is_lent),
                Readout::Graze | Readout::Power => !self.is_terse,
                _ => true,
            };
            for cell in layout.cells.iter().filter(is_shown) {
                if matches!(cell.readout, Readout::Score | Readout::Lives) == are_vital {
                    planner.add(cell);
                }
            }
        }
    }
}
