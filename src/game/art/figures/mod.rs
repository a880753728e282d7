//! Enemies and bosses, a file each. A figure faces down the screen, with 0,0 at its centre.

mod queen_mother;

use super::animation::Drawing;
use crate::cldc::named_enum;

named_enum! {
    /// An enemy or a boss.
    pub(crate) enum Figure {
        QueenMother = "queen-mother",
    }
}

impl Figure {
    pub(super) fn drawing(self) -> Drawing {
        match self {
            Self::QueenMother => queen_mother::DRAWING,
        }
    }
}
