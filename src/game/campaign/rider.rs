//! Who can be played. They differ only in their weapons, which `rules.toml` gives.

use cldc::named_enum;

use crate::text::{self, Phrase};

named_enum! {
    /// One of the three who climb.
    #[derive(Default, PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum Rider {
        /// A wide fan of sword-light.
        #[default]
        Yun = "yun",
        /// Talismans that seek their mark.
        Mei = "mei",
        /// Lances that go through.
        Lei = "lei",
    }
}

impl Rider {
    /// As the handset shows it.
    #[doc(hidden)]
    pub const fn label(self) -> &'static str {
        ["Yun", "Mei", "Lei"][self as usize]
    }

    /// The weapon, in a line.
    #[doc(hidden)]
    pub const fn weapon(self) -> Phrase {
        [text::YUN_WEAPON, text::MEI_WEAPON, text::LEI_WEAPON][self as usize]
    }
}
