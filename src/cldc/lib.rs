//! The arithmetic of a CLDC 1.0 phone: `int`, `long` and nothing else.
//!
//! Uses nothing else. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;

mod angle;
mod fixed;
mod footprint;
mod hash;
mod heading;
mod named;
#[cfg(feature = "serde")]
mod operation;
mod random;
mod sources;
mod sqrt;
mod trig;
mod vector;
#[cfg(feature = "serde")]
mod work;

pub use angle::Angle;
pub use fixed::Fixed;
pub use footprint::{Footprint, block_of};
pub use hash::Hash;
pub use heading::Heading;
pub use named::Named;
#[cfg(feature = "serde")]
pub use operation::Operation;
pub use random::Random;
pub use sources::SOURCES;
pub use sqrt::{sqrt, sqrt_long};
pub use trig::{Q14, atan2, cos, sin};
pub use vector::Vec2;
#[cfg(feature = "serde")]
pub use work::{CostOwner, Task, Totals, Work};

/// A number of 40 ms frames.
pub type Frames = u32;

/// The game's frame rate on every handset and every monitor.
pub const FRAMES_PER_SECOND: Frames = 25;
