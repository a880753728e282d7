//! The arithmetic of a CLDC 1.0 phone: `int`, `long` and nothing else.
//!
//! This is the bottom of the crate and uses no other folder.
//!
//! ```
//! use kunlun::cldc::{Angle, Fixed, Heading};
//!
//! let step = Heading::from(Angle::from_degrees(60)) * Fixed::from_int(100);
//! assert_eq!((step.x.round(), step.y.round()), (50, 87));
//! ```

mod angle;
mod fixed;
mod footprint;
mod hash;
mod heading;
mod named;
mod random;
mod sqrt;
mod trig;
mod vector;
mod work;

pub use angle::Angle;
pub use fixed::Fixed;
pub(crate) use footprint::{Footprint, block_of, footprint};
pub(crate) use hash::Hash;
pub use heading::Heading;
pub use named::Named;
pub(crate) use named::named_enum;
pub use random::Random;
pub use sqrt::{sqrt, sqrt_long};
pub use trig::{Q14, atan2, cos, sin};
pub use vector::Vec2;
pub use work::{Task, Work};

/// A number of 40 ms frames.
pub type Frames = u32;

/// The game's frame rate on every handset and every monitor.
pub const FRAMES_PER_SECOND: Frames = 25;
