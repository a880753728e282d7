//! What lies under a finger.

use handset::Key;
use handset::lcd::Point;

use super::layout::{PageLayout, with_arrows};
use super::{Page, RowStyle, View};
use crate::Rider;
use crate::view::layout::Readout;

/// Dots by which a finger may miss a label or an arrow.
const MARGIN: i32 = 8;

/// A part of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TapTarget {
    /// A label or an arrow that stands for this key.
    Key(Key),
    /// The title's left or right half.
    Title(Key),
    Row(usize),
    /// One of the initials, or the arrow above or below it.
    Letter(usize, Option<Key>),
    Rider(Rider),
    Elsewhere,
}

impl View {
    pub(crate) fn tap_target_on(&self, page: &Page, at: Point) -> TapTarget {
        let layout = PageLayout::new(self, page);
        let tap_target = match layout.plaque.contains(at) && page.speaker.is_none() {
            true => self.tap_target_on_plaque(page, &layout, at),
            false if layout.key_bar.contains(at) => self.soft_key_above(at).map(TapTarget::Key),
            false => None,
        };
        tap_target.unwrap_or(TapTarget::Elsewhere)
    }

    /// The soft key whose label is there, on a screen with room to show them in a fight.
    pub(crate) fn soft_key_in_fight(&self, at: Point) -> Option<Key> {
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

    fn tap_target_on_plaque(
        &self,
        page: &Page,
        layout: &PageLayout,
        at: Point,
    ) -> Option<TapTarget> {
        let picture = layout.picture_area();
        if at.y < picture.y {
            let is_left = at.x < layout.text.x + layout.text.width / 2;
            return Some(TapTarget::Title(if is_left {
                Key::Left
            } else {
                Key::Right
            }));
        }
        if at.y < picture.bottom() {
            return page.picture?.tap_target(self, picture, at);
        }
        let slot = ((at.y - picture.bottom()) / layout.row_height) as usize;
        let index = (slot < layout.rows_shown).then(|| page.first_row(layout.rows_shown) + slot)?;
        let row = (page.row)(index);
        let has_arrows = page.cursor == Some(index) && row.style == RowStyle::Setting;
        let value = row.value.filter(|_| has_arrows);
        let is_on_left_arrow = value.is_some_and(|value| {
            let width = layout.body.width(&with_arrows(&value, true));
            let from_right = layout.text.right() - at.x;
            (width / 2..width + 2 * MARGIN * self.layout.dot).contains(&from_right)
        });
        Some(match is_on_left_arrow {
            true => TapTarget::Key(Key::Left),
            false => TapTarget::Row(index),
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
