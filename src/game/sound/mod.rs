//! Music and sound effects, as [`Tone`](crate::handset::Tone)s for a host to play.
//!
//! Effects follow the frames. A tune does not: its host asks for one step after another by the
//! speaker's own clock, so music stays in time however the game stutters.

mod effects;
mod score;
pub(crate) mod tunes;

pub(crate) use effects::{Sound, Sounds};
pub(crate) use score::Tune;
