//! Any Midlet under test: a [`Timeline`] that can be wound to any frame, a [`Profiler`] for what
//! each frame costs on a handset, a [`sweep`] over many, and a search for the port that will [`fit`] each. The Bench, the Lab and `kunlun sweep`
//! all stand on these.
//!
//! Uses `cldc` and `handset`, and knows no game. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;

mod counts;
mod fit;
mod history;
mod prices;
mod profiler;
mod sweep;
#[cfg(test)]
mod tests;
mod timeline;

pub use fit::fit;
pub use history::History;
pub use prices::Summary;
pub use profiler::Profiler;
pub use sweep::{Finding, Handset, sweep};
pub use timeline::Timeline;
