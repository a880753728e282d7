//! Music and sound effects, as [`Tone`](handset::Tone)s for a host to play.
//!
//! Effects follow the frames. A tune does not: its host asks for one step after another by the
//! speaker's own clock, so music stays in time however the game stutters.

pub(crate) mod boss_themes;
mod effects;
pub mod tunes;

pub use effects::{Sound, Sounds};
