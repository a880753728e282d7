//! Where everything goes on a screen of any shape.
//!
//! The playfield takes all that it can. The readouts go in the rows or columns left over, and
//! where those are too few, slim bands lie over the field's edges.

use alloc::vec::Vec;

use cldc::{Fixed, Vec2};
use handset::lcd::{Align, Area, Face, Point, Scale};

use crate::world::{FIELD_HEIGHT, FIELD_WIDTH};

/// Something that the HUD tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Readout {
    Score,
    Best,
    Lives,
    Coins,
    Power,
    Graze,
    Difficulty,
    LeftKey,
    RightKey,
}

/// How a readout is set in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellForm {
    /// On one line.
    Line(Align),
    /// Under its name.
    Captioned,
    /// Its icon over its number, for the narrowest columns.
    Stacked,
}

/// A readout's place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub readout: Readout,
    pub area: Area,
    pub face: Face,
    pub form: CellForm,
}

/// A screen's plan.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub screen: Area,
    pub field: Area,
    pub scale: Scale,
    /// Pixels a side in one dot of the fonts and ornaments.
    pub dot: i32,
    /// The face for ordinary text.
    pub face: Face,
    /// The part of the field that no band lies over.
    pub clear: Area,
    /// The field is too small to carry a boss's gauge, which takes the best score's cell instead.
    pub lends_best_to_gauge: bool,
    pub cells: Vec<Cell>,
}

/// The dots that a panel needs for a captioned score, and for an icon over a number.
const WIDE_COLUMN: i32 = 52;
const NARROW_COLUMN: i32 = 13;
/// The dots across a field that can carry the regular face.
const ROOMY_FIELD: i32 = 150;

const SCORES: [Readout; 2] = [Readout::Score, Readout::Best];
const STOCKS: [Readout; 4] = [
    Readout::Lives,
    Readout::Coins,
    Readout::Power,
    Readout::Graze,
];

impl Layout {
    pub fn new(width: u16, height: u16) -> Self {
        let screen = Area::new(0, 0, width.into(), height.into());
        let across = Fixed::from_ratio(screen.width, FIELD_WIDTH);
        let scale = Scale(across.min(Fixed::from_ratio(screen.height, FIELD_HEIGHT)));
        let length = |length| scale.length(Fixed::from_int(length));
        let field = Area::new(0, 0, length(FIELD_WIDTH), length(FIELD_HEIGHT));
        let dot = (field.width / FIELD_WIDTH).max(1);
        let is_roomy = field.width >= ROOMY_FIELD * dot;
        let mut layout = Self {
            screen,
            field,
            scale,
            dot,
            face: if is_roomy { Face::Regular } else { Face::Tiny },
            clear: field,
            lends_best_to_gauge: false,
            cells: Vec::new(),
        };
        match (screen.width - field.width) / dot {
            spare if spare >= 2 * WIDE_COLUMN => layout.plan_two_columns(),
            WIDE_COLUMN.. => layout.plan_wide_column(),
            NARROW_COLUMN.. => layout.plan_narrow_column(),
            _ => layout.plan_rows(),
        }
        layout
    }

    /// The screen outside the clear field: above, below, left and right. Any may be empty.
    pub fn margins(&self) -> [Area; 4] {
        let Self { screen, clear, .. } = *self;
        let below = screen.height - clear.bottom();
        let beside = screen.width - clear.right();
        [
            Area::new(0, 0, screen.width, clear.y),
            Area::new(0, clear.bottom(), screen.width, below),
            Area::new(0, clear.y, clear.x, clear.height),
            Area::new(clear.right(), clear.y, beside, clear.height),
        ]
    }

    /// The top middle of a line of text near `point`, moved so that all its `width` is on the field.
    #[inline]
    pub fn place_text(&self, point: Vec2, width: i32) -> Point {
        let at = self.field.corner() + self.scale.point(point);
        let margin = width / 2 + 2 * self.dot;
        let x = at.x.min(self.field.right() - margin);
        Point::new(
            x.max(self.field.x + margin),
            at.y.max(self.clear.y + self.dot),
        )
    }

    /// The face for headings.
    fn heading_face(&self) -> Face {
        match self.face {
            Face::Tiny => Face::Regular,
            _ => Face::Bold,
        }
    }

    /// A band holds its capitals, a dot of air on each side, and the rule next to the field.
    fn band(&self, face: Face) -> i32 {
        (face.cap_height() + 3) * self.dot
    }

    fn plan_rows(&mut self) {
        let dot = self.dot;
        let spare = self.screen.height - self.field.height;
        let text = self.face;
        let heading = self.heading_face();
        let left_by = |(top, bottom)| spare - self.band(top) - self.band(bottom);
        let mut pairs = [(heading, text), (text, text)].into_iter();
        let faces = pairs.find(|&faces| left_by(faces) >= 0);
        let (top, bottom) = faces.unwrap_or((text, text));
        let keys = self.band(text) + dot;
        let has_keys = left_by((heading, text)) >= keys;
        let slack = left_by((top, bottom)) - if has_keys { keys } else { 0 };

        let x = (self.screen.width - self.field.width) / 2;
        self.place_field(x, self.band(top) + slack / 2);
        if slack < 0 {
            self.clear.y -= slack / 2;
            self.clear.height += slack;
        }
        let air = (slack / 4).clamp(0, 6 * dot);
        self.score_line(self.clear.y - air - self.band(top) + dot, top);
        self.stock_line(self.clear.bottom() + air + 2 * dot, bottom);
        if has_keys {
            self.soft_keys(self.screen.width / 2);
        }
    }

    fn plan_two_columns(&mut self) {
        self.place_field((self.screen.width - self.field.width) / 2, 0);
        let [.., left, right] = self.margins();
        let foot = (self.face.cap_height() + 5) * self.dot;
        let above_keys = |area: Area| Area::new(area.x, 0, area.width, area.height - foot);
        let record = [SCORES[0], SCORES[1], Readout::Difficulty];
        self.column(above_keys(left), CellForm::Captioned, &record);
        self.column(above_keys(right), CellForm::Captioned, &STOCKS);
        self.soft_keys(left.width);
    }

    fn plan_wide_column(&mut self) {
        let [.., right] = self.margins();
        let readouts = [&SCORES[..], &STOCKS, &[Readout::Difficulty]].concat();
        self.column(right, CellForm::Captioned, &readouts);
    }

    fn plan_narrow_column(&mut self) {
        self.clear.y = self.band(Face::Tiny);
        self.clear.height -= self.clear.y;
        self.score_line(self.dot, Face::Tiny);
        let [.., right] = self.margins();
        self.column(right, CellForm::Stacked, &STOCKS);
    }

    fn place_field(&mut self, x: i32, y: i32) {
        (self.field.x, self.field.y) = (x, y);
        self.clear = self.field;
    }

    fn score_line(&mut self, y: i32, face: Face) {
        let line = self.line_at(y, face);
        let third = line.width / 3;
        let part = |x, width| Area { x, width, ..line };
        self.add(Readout::Score, part(line.x, third), face, Align::Left);
        self.lends_best_to_gauge = line.width < 210 * self.dot;
        let mut best = part(line.x + third, line.width - third);
        if !self.lends_best_to_gauge {
            let middle = part(best.x, best.width - third);
            self.add(Readout::Difficulty, middle, Face::Tiny, Align::Center);
            best = part(middle.right(), third);
        }
        let lesser = if face == Face::Bold { self.face } else { face };
        self.add(Readout::Best, best, lesser, Align::Right);
    }

    fn stock_line(&mut self, y: i32, face: Face) {
        let line = self.line_at(y, face);
        let width = line.width / STOCKS.len() as i32;
        for (index, readout) in STOCKS.into_iter().enumerate() {
            let (x, align) = match index {
                0 => (line.x, Align::Left),
                _ if index + 1 == STOCKS.len() => (line.right() - width, Align::Right),
                _ => (line.x + width * index as i32, Align::Center),
            };
            self.add(readout, Area { x, width, ..line }, face, align);
        }
    }

    /// Puts a label in each bottom corner, within `reach` of its side of the screen.
    fn soft_keys(&mut self, reach: i32) {
        let height = self.face.cap_height() * self.dot;
        let inset = 3 * self.dot;
        let y = self.screen.height - height - inset;
        let width = reach - 2 * inset;
        let at = |x| Area::new(x, y, width, height);
        self.add(Readout::LeftKey, at(inset), self.face, Align::Left);
        let right = at(self.screen.width - inset - width);
        self.add(Readout::RightKey, right, self.face, Align::Right);
    }

    /// Stacks as many of `readouts` as fit down the middle of `panel`.
    fn column(&mut self, panel: Area, form: CellForm, readouts: &[Readout]) {
        let dot = self.dot;
        let is_cramped = form == CellForm::Stacked && panel.width < 28 * dot;
        let face = if is_cramped { Face::Tiny } else { self.face };
        let (head, inset) = match form {
            CellForm::Stacked => (face, dot),
            _ => (Face::Tiny, ((panel.width - 80 * dot) / 2).max(6 * dot)),
        };
        let height = (head.cap_height() + 4 + face.cap_height()) * dot;
        let count = (readouts.len() as i32).min(panel.height / (height + 5 * dot));
        let step = (panel.height / count.max(1)).min(2 * height + 2 * dot);
        let top = (panel.height - step * count + step - height) / 2;
        let corner = panel.corner() + Point::new(inset, top);
        for (index, &readout) in (0..count).zip(readouts) {
            let width = panel.width - 2 * inset;
            self.cells.push(Cell {
                readout,
                area: Area::new(corner.x, corner.y + index * step, width, height),
                face,
                form,
            });
        }
    }

    fn line_at(&self, y: i32, face: Face) -> Area {
        let inset = 3 * self.dot;
        let height = face.cap_height() * self.dot;
        let width = self.field.width - 2 * inset;
        Area::new(self.field.x + inset, y, width, height)
    }

    fn add(&mut self, readout: Readout, area: Area, face: Face, align: Align) {
        self.cells.push(Cell {
            readout,
            area,
            face,
            form: CellForm::Line(align),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts() -> impl Iterator<Item = Layout> {
        let sizes = || (96..854).step_by(3).chain([854]);
        sizes().flat_map(move |width| sizes().map(move |height| Layout::new(width, height)))
    }

    #[test]
    fn the_field_spans_the_screen_one_way_and_fits_it_the_other() {
        for Layout { screen, field, .. } in layouts() {
            assert_eq!(field.overlap(screen), Some(field));
            assert!(field.width == screen.width || field.height == screen.height);
        }
    }

    #[test]
    fn readouts_stay_on_the_screen_and_off_each_other() {
        for layout in layouts() {
            for (index, cell) in layout.cells.iter().enumerate() {
                let meets = |area| cell.area.overlap(area).is_some();
                let others = &layout.cells[..index];
                assert_eq!(cell.area.overlap(layout.screen), Some(cell.area));
                assert!(!meets(layout.clear), "{layout:?}");
                assert!(!others.iter().any(|other| meets(other.area)), "{layout:?}");
            }
        }
    }

    #[test]
    fn every_screen_shows_the_scores_lives_coins_and_power() {
        for layout in layouts() {
            for readout in SCORES.iter().chain(&STOCKS[..3]) {
                let is_shown = layout.cells.iter().any(|cell| cell.readout == *readout);
                assert!(is_shown, "no {readout:?} on {:?}", layout.screen);
            }
        }
    }
}
