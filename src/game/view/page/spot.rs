//! What lies under a finger.

use super::plan::{Plan, dressed};
use super::{Page, Tone, View};
use crate::game::view::layout::Readout;
use crate::handset::Key;
use crate::lcd::Point;

/// Dots by which a finger may miss a label or an arrow.
const MARGIN: i32 = 8;

/// A part of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A label or an arrow that stands for this key.
    Key(Key),
    /// The title's left or right half.
    Title(Key),
    Row(usize),
    /// One of the initials, or the arrow above or below it.
    Letter(usize, Option<Key>),
    Elsewhere,
}

impl View {
    pub fn spot_on(&self, page: &Page, at: Point) -> Spot {
        let plan = Plan::new(self, page);
        let spot = match plan.plaque.contains(at) {
            true => self.spot_on_plaque(page, &plan, at),
            false if plan.key_bar.contains(at) => self.soft_key_above(at).map(Spot::Key),
            false => None,
        };
        spot.unwrap_or(Spot::Elsewhere)
    }

    /// The soft key whose label is there, on a screen with room to show them in a fight.
    pub fn soft_key_in_fight(&self, at: Point) -> Option<Key> {
        let cells = self.layout.cells.iter();
        let mut labels =
            cells.filter(|it| matches!(it.readout, Readout::LeftKey | Readout::RightKey));
        let is_on_label = labels.any(|it| it.area.inset(-MARGIN * self.layout.dot).contains(at));
        self.soft_key_above(at).filter(|_| is_on_label)
    }

    fn soft_key_above(&self, at: Point) -> Option<Key> {
        match at.x * 3 / self.layout.screen.width {
            ..=0 => Some(Key::LeftSoft),
            1 => None,
            2.. => Some(Key::RightSoft),
        }
    }

    fn spot_on_plaque(&self, page: &Page, plan: &Plan, at: Point) -> Option<Spot> {
        let picture = plan.picture_area();
        if at.y < picture.y {
            let is_left = at.x < plan.text.x + plan.text.width / 2;
            return Some(Spot::Title(if is_left { Key::Left } else { Key::Right }));
        }
        if at.y < picture.bottom() {
            return page.picture?.spot(self, picture, at);
        }
        let slot = ((at.y - picture.bottom()) / plan.row_height) as usize;
        let index = (slot < plan.rows_shown).then(|| page.first_row(plan.rows_shown) + slot)?;
        let row = (page.row)(index);
        let has_arrows = page.cursor == Some(index) && row.tone == Tone::Dial;
        let value = row.value.filter(|_| has_arrows);
        let is_on_left_arrow = value.is_some_and(|value| {
            let width = plan.body.width(&dressed(&value, true));
            let from_right = plan.text.right() - at.x;
            (width / 2..width + 2 * MARGIN * self.layout.dot).contains(&from_right)
        });
        Some(match is_on_left_arrow {
            true => Spot::Key(Key::Left),
            false => Spot::Row(index),
        })
    }
}

impl Page<'_> {
    /// A list that scrolls keeps its cursor in the middle.
    pub(super) fn first_row(&self, shown: usize) -> usize {
        let first = self.cursor.unwrap_or(0).saturating_sub(shown / 2);
        first.min(self.rows - shown)
    }
}
