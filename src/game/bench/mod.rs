//! A run under test: a [`Reel`] that can be wound to any frame, and for each handset a [`Ledger`] of
//! what every frame costs. The Bench, the Lab and `kunlun sweep` all stand on these.

mod instruments;
mod ledger;
mod reel;
mod rounding;
#[cfg(test)]
mod tests;

pub(crate) use super::app::controls::input;
pub(crate) use instruments::{Hitbox, hitboxes, keys_for, paint_call};
pub(crate) use ledger::{Ledger, Memory, Summary};
pub(crate) use reel::Reel;
pub(crate) use rounding::{paths, with_rounded_steps};
