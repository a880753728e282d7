//! Text and files into the core's types, with a place in every error. Uses the whole core.
//!
//! ```
//! use kunlun::barrage::Trace;
//! use kunlun::cldc::Vec2;
//! use kunlun::game::Difficulty;
//!
//! let text = "[[barrage]]\ncount = 4\nspeed = 2";
//! let ring = kunlun::formats::read_pattern(text, Difficulty::Normal)?;
//! let mut trace = Trace::new(ring, Vec2::from_ints(0, 100));
//! for _ in 0..=10 {
//!     trace.step()?;
//! }
//! assert_eq!(trace.bullets().next(), Some(Vec2::from_ints(0, 20)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod barrage;
mod built_in;
#[cfg(feature = "workshop")]
mod bulletml;
mod campaign;
pub(crate) mod decimal;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod file_kind;
#[cfg(feature = "workshop")]
mod gif;
#[cfg(feature = "workshop")]
mod pattern;
#[cfg(feature = "workshop")]
mod pattern_run;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod profile;
mod reader;
mod replay;
mod save;

pub use barrage::read_pattern;
pub(crate) use built_in::built_in_profile_files;
pub use built_in::{DEFAULT_PROFILE, built_in_campaign, built_in_profile, built_in_profiles};
pub(crate) use campaign::read_campaign;
pub use error::Error;
#[cfg(feature = "workshop")]
pub(crate) use gif::Gif;
#[cfg(feature = "workshop")]
pub(crate) use pattern_run::{PatternOptions, pattern_setup, script_overrun};
pub use profile::read_profile;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use replay::MAX_REPLAY_BYTES;
pub(crate) use replay::is_replay;
pub use replay::{ReplayError, read_replay, write_replay};
pub(crate) use save::{is_newer_save, read_save, write_save};
#[cfg(feature = "workshop")]
pub use {bulletml::read_bulletml, pattern::read_any_pattern};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    campaign::MAX_CAMPAIGN_BYTES,
    file_kind::{FileKind, kind_of_text},
    pattern::is_bulletml,
    png::write_png,
};
