//! What lies under a finger.

use super::plan::Plan;
use super::{Page, View};
use crate::lcd::Point;

/// A part of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    LeftKey,
    RightKey,
    Row(usize),
    Elsewhere,
}

impl View {
    pub fn spot_on(&self, page: &Page, at: Point) -> Spot {
        let (plan, screen) = (Plan::new(self, page), self.layout.screen);
        let below_top = at.y - (plan.text.y + plan.title_height + plan.picture_height);
        let slot = usize::try_from(below_top.div_euclid(plan.row_height));
        let is_on_plaque = (plan.plaque.x..plan.plaque.right()).contains(&at.x);
        let is_on_bar = (plan.key_bar.y..screen.height).contains(&at.y);
        match slot {
            Ok(slot) if slot < plan.rows_shown && is_on_plaque => {
                Spot::Row(page.first_row(plan.rows_shown) + slot)
            }
            _ if is_on_bar && (0..screen.width / 3).contains(&at.x) => Spot::LeftKey,
            _ if is_on_bar && (screen.width * 2 / 3..screen.width).contains(&at.x) => {
                Spot::RightKey
            }
            _ => Spot::Elsewhere,
        }
    }
}

impl Page<'_> {
    /// A list that scrolls keeps its cursor in the middle.
    pub(super) fn first_row(&self, shown: usize) -> usize {
        let first = self.cursor.unwrap_or(0).saturating_sub(shown / 2);
        first.min(self.rows - shown)
    }
}
