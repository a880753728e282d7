//! A run under test: a [`Timeline`] that can be wound to any frame, and for each handset a [`Profiler`] of
//! what every frame costs. The Bench, the Lab and `kunlun sweep` all stand on these.

mod instruments;
mod profiler;
mod rounding;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use super::app::controls::input;
pub(crate) use instruments::{Hitbox, hitboxes, keys_for, paint_call};
pub(crate) use profiler::{Memory, Profiler, Summary};
pub(crate) use rounding::{paths, with_rounded_steps};
pub(crate) use timeline::Timeline;
