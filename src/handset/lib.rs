//! The phone: its screen, keypad, speaker, records and profile, its frame loop, and the price of
//! its work. A [`Midlet`] is the one way to run something on it.
//!
//! Uses `cldc`, and knows no game and no handset by name. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;
#[cfg(test)]
#[macro_use]
extern crate std;

mod body;
mod display;
mod emulator;
mod failure;
mod keypad;
pub mod lcd;
mod memory;
mod meter;
mod midlet;
mod pacer;
mod pointers;
mod port;
mod profile;
mod recording;
mod records;
mod tone;
mod touch_keys;
mod tune;

pub use body::{Body, Form, KeyStyle, Stick};
pub use display::Display;
pub use emulator::Emulator;
pub use failure::{Failure, FailureKind};
pub use keypad::{Key, KeyState, Keypad, Keys};
pub use memory::{Memory, MemoryKind};
pub use meter::{Costs, FRAME_BUDGET, FrameWork, Micros};
pub use midlet::Midlet;
pub use pacer::Pacer;
pub use pointers::{Gesture, PointerEvent, PointerPhase, Pointers};
pub use port::{Detail, Overrides, Port};
pub use profile::{Basis, Cldc, KeyCodes, Profile};
pub use recording::{RecordedFrame, Recording};
pub use records::{RecordStore, StoreError};
pub use tone::{Tone, Voice, Volumes};
pub use touch_keys::TouchKeys;
pub use tune::Tune;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
