//! The places, a file each. Each has a light of its own, on ramps that stop well short of white, so that bullets stand out.

mod bamboo;
pub(super) mod buildings;
mod clouds;
mod kunlun;
pub(super) mod motifs;
mod river;
mod terraces;

use cldc::named_enum;

use super::place::Place;

named_enum! {
    /// Where a stage is set.
    pub enum Scenery {
        Terraces = "terraces",
        River = "river",
        Bamboo = "bamboo",
        Clouds = "clouds",
        Kunlun = "kunlun",
    }
}

impl Scenery {
    pub(super) fn place(self) -> Place {
        match self {
            Self::Terraces => terraces::PLACE,
            Self::River => river::PLACE,
            Self::Bamboo => bamboo::PLACE,
            Self::Clouds => clouds::PLACE,
            Self::Kunlun => kunlun::PLACE,
        }
    }
}
