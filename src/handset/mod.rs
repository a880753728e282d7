//! The phone around the game: its profile, its keypad, its speaker, its frame clock and the price
//! of its work.
//!
//! Uses `cldc` and `lcd`. Nothing here knows a handset by name.

mod bindings;
mod body;
mod keypad;
mod meter;
mod pacer;
mod pointers;
mod profile;
mod tone;

pub(crate) use bindings::Bindings;
pub(crate) use body::{Body, Form, KeyStyle, Stick};
pub(crate) use keypad::{Key, Keypad, Keys};
pub(crate) use meter::Costs;
pub use meter::{FRAME_BUDGET, Micros};
pub(crate) use pacer::Pacer;
pub(crate) use pointers::{Gesture, PointerEvent, PointerPhase, Pointers};
pub use profile::Profile;
pub(crate) use profile::{Basis, Cldc, KeyCodes};
pub(crate) use tone::{Tone, Voice};
