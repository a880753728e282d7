//! The ways to make a game fit a phone that never change what happens in it.

use core::fmt;

use cldc::{Frames, Named, named_enum};
use serde::{Deserialize, Serialize};

named_enum! {
    /// How much of its art a game shows, from the richest down.
    pub enum Detail {
        Full = "full",
        Light = "light",
        Minimal = "minimal",
    }
}

/// How a game is fitted to a handset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    pub detail: Detail,
    /// Every frame is played, and one in so many is painted.
    pub paint_every: u8,
}

impl Port {
    pub const FULL: Self = Self {
        detail: Detail::Full,
        paint_every: 1,
    };
    pub const MAX_PAINT_EVERY: u8 = 10;

    /// The frame whose picture is on the screen at `frame`. The first is always painted.
    pub fn painted_frame(self, frame: Frames) -> Frames {
        frame - frame.saturating_sub(1) % Frames::from(self.paint_every)
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.detail.name())?;
        match self.paint_every {
            1 => Ok(()),
            every => write!(f, ", 1 frame in {every}"),
        }
    }
}

/// What someone has chosen in place of what a profile says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub detail: Option<Detail>,
    pub paint_every: Option<u8>,
    /// The handset is on its side.
    pub is_turned: bool,
}

impl Overrides {
    /// From a page's fields. Whatever is no detail, or no number of frames, leaves the profile's.
    pub fn chosen(detail: &str, paint_every: u8, is_turned: bool) -> Self {
        Self {
            detail: Detail::named(detail),
            paint_every: Some(paint_every).filter(|it| (1..=Port::MAX_PAINT_EVERY).contains(it)),
            is_turned,
        }
    }
}
