//! Any Midlet under test: a [`Timeline`] that can be wound to any frame, a [`Profiler`] for what
//! each frame costs on a handset, and a [`sweep`] over many. The Bench, the Lab and `kunlun sweep`
//! all stand on these.
//!
//! Uses `cldc` and `handset`, and knows no game. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;

mod counts;
mod profiler;
mod sweep;
#[cfg(test)]
mod tests;
mod timeline;

pub use counts::Summary;
pub use profiler::Profiler;
pub use sweep::{Finding, sweep};
pub use timeline::Timeline;
