//! The places, a file each. They use only the palette's dark ramps, so that bullets stand out.

mod kunlun;
mod motifs;

use super::backdrop::Place;
use crate::cldc::named_enum;

named_enum! {
    /// Where a stage is set.
    pub(crate) enum Scenery {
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
            Self::Terraces | Self::River | Self::Bamboo | Self::Clouds | Self::Kunlun => {
                kunlun::PLACE
            }
        }
    }
}
