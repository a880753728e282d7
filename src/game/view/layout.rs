//! Where everything goes on a screen of any shape.
//!
//! The playfield takes all that it can. The readouts go in the rows or columns left over, and
//! those that find no room there lie over the field's edges.

use alloc::vec::Vec;

use crate::cldc::Fixed;
use crate::game::world::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::lcd::{Align, Area, Face, Point, Scale};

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
pub(super) enum Form {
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
    pub form: Form,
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
    /// The part of the field that no readout lies over.
    pub clear: Area,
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

    /// The screen outside the field: above, below, left and right. Any may be empty.
    pub fn margins(&self) -> [Area; 4] {
        let Self { screen, field, .. } = *self;
        let (below, beside) = (screen.height - field.bottom(), screen.width - field.right());
        [
            Area::new(0, 0, screen.width, field.y),
            Area::new(0, field.bottom(), screen.width, below),
            Area::new(0, field.y, field.x, field.height),
            Area::new(field.right(), field.y, beside, field.height),
        ]
    }

    /// The face for headings.
    pub fn heading_face(&self) -> Face {
        match self.face {
            Face::Tiny => Face::Regular,
            _ => Face::Bold,
        }
    }

    fn plan_rows(&mut self) {
        let spare = self.screen.height - self.field.height;
        let (text, heading) = (self.face, self.heading_face());
        // A band holds its capitals, a dot of air on each side, and the rule next to the field.
        let dot = self.dot;
        let band = |face: Face| (face.cap_height() + 3) * dot;
        let pair = |top, bottom| spare >= band(top) + band(bottom);
        let keys = band(text) + self.dot;
        let has_keys = spare >= band(heading) + band(text) + keys;
        let pairs = [(heading, text), (text, text), (Face::Tiny, Face::Tiny)];
        let faces = pairs.into_iter().find(|&(top, bottom)| pair(top, bottom));
        let x = (self.screen.width - self.field.width) / 2;

        if let Some((top, bottom)) = faces {
            let keys = if has_keys { keys } else { 0 };
            let slack = spare - band(top) - band(bottom) - keys;
            self.place_field(x, band(top) + slack / 2);
            let air = (slack / 4).min(6 * self.dot);
            self.score_line(self.field.y - air - band(top) + self.dot, top);
            self.stock_line(self.field.bottom() + air + 2 * self.dot, bottom, &STOCKS);
            if has_keys {
                self.soft_keys(self.screen.width / 2);
            }
            return;
        }
        if spare >= band(Face::Tiny) {
            let is_deep = spare >= band(Face::Regular);
            let face = if is_deep { Face::Regular } else { Face::Tiny };
            self.place_field(x, spare);
            self.score_line((spare - band(face)) / 2 + self.dot, face);
        } else {
            self.place_field(x, spare / 2);
            self.overlay_scores();
        }
        let height = (text.cap_height() + 3) * self.dot;
        self.clear.height -= height;
        self.stock_line(self.clear.bottom(), text, &STOCKS[..3]);
    }

    fn plan_two_columns(&mut self) {
        self.place_field((self.screen.width - self.field.width) / 2, 0);
        let [.., left, right] = self.margins();
        let foot = (self.face.cap_height() + 5) * self.dot;
        let above_keys = |area: Area| Area::new(area.x, 0, area.width, area.height - foot);
        let record = [SCORES[0], SCORES[1], Readout::Difficulty];
        self.column(above_keys(left), Form::Captioned, &record);
        self.column(above_keys(right), Form::Captioned, &STOCKS);
        self.soft_keys(left.width);
    }

    fn plan_wide_column(&mut self) {
        let [.., right] = self.margins();
        let readouts = [&SCORES[..], &STOCKS, &[Readout::Difficulty]].concat();
        self.column(right, Form::Captioned, &readouts);
    }

    fn plan_narrow_column(&mut self) {
        let [.., right] = self.margins();
        self.overlay_scores();
        self.column(right, Form::Stacked, &STOCKS);
    }

    fn place_field(&mut self, x: i32, y: i32) {
        (self.field.x, self.field.y) = (x, y);
        self.clear = self.field;
    }

    fn overlay_scores(&mut self) {
        self.score_line(self.field.y + 2 * self.dot, self.face);
        let height = (self.face.cap_height() + 2) * self.dot;
        self.clear.y += height;
        self.clear.height -= height;
    }

    fn score_line(&mut self, y: i32, face: Face) {
        let line = self.line_at(y, face);
        let has_middle = line.width >= 210 * self.dot;
        let side = line.width * if has_middle { 2 } else { 3 } / 6;
        let part = |x, width| Area { x, width, ..line };
        self.add(Readout::Score, part(line.x, side), face, Align::Left);
        let best = part(line.right() - side, side);
        let lesser = if face == Face::Bold { self.face } else { face };
        self.add(Readout::Best, best, lesser, Align::Right);
        if has_middle {
            let middle = part(line.x + side, line.width - 2 * side);
            self.add(Readout::Difficulty, middle, Face::Tiny, Align::Center);
        }
    }

    fn stock_line(&mut self, y: i32, face: Face, readouts: &[Readout]) {
        let line = self.line_at(y, face);
        let width = line.width / readouts.len() as i32;
        for (index, &readout) in readouts.iter().enumerate() {
            let (x, align) = match index {
                0 => (line.x, Align::Left),
                _ if index + 1 == readouts.len() => (line.right() - width, Align::Right),
                _ => (line.x + width * index as i32, Align::Center),
            };
            self.add(readout, Area { x, width, ..line }, face, align);
        }
    }

    /// Puts a label in each bottom corner, within `reach` of its side of the screen.
    fn soft_keys(&mut self, reach: i32) {
        let (height, inset) = (self.face.cap_height() * self.dot, 3 * self.dot);
        let (y, width) = (self.screen.height - height - inset, reach - 2 * inset);
        let at = |x| Area::new(x, y, width, height);
        self.add(Readout::LeftKey, at(inset), self.face, Align::Left);
        let right = at(self.screen.width - inset - width);
        self.add(Readout::RightKey, right, self.face, Align::Right);
    }

    /// Stacks as many of `readouts` as fit down the middle of `panel`.
    fn column(&mut self, panel: Area, form: Form, readouts: &[Readout]) {
        let dot = self.dot;
        let is_cramped = form == Form::Stacked && panel.width < 28 * dot;
        let face = if is_cramped { Face::Tiny } else { self.face };
        let (head, inset) = match form {
            Form::Stacked => (face, dot),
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
        let (inset, height) = (3 * self.dot, face.cap_height() * self.dot);
        let width = self.field.width - 2 * inset;
        Area::new(self.field.x + inset, y, width, height)
    }

    fn add(&mut self, readout: Readout, area: Area, face: Face, align: Align) {
        self.cells.push(Cell {
            readout,
            area,
            face,
            form: Form::Line(align),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts() -> impl Iterator<Item = Layout> {
        let sizes = || (96..640).step_by(3).chain([640]);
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
