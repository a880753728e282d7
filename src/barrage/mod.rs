//! The bullet engine.

mod look;

pub use look::{Look, Shape, Tint};
