//! Runs BulletML on integers. `docs/bulletml.md` describes the language.
//!
//! A file is compiled once, outside the core, into a [`Script`] for a small stack machine. Each
//! `top` action, and each bullet that has actions, is an actor: a place in that script, a stack
//! and a course. Actors live in the runner, beside the pool, so a bullet stays small.

mod actor;
mod course;
mod machine;
mod number;
mod runner;
mod script;

pub(super) use course::Glide;
pub use number::Number;
pub(super) use runner::Runner;
pub use runner::{ScriptCall, ScriptMode};
pub use script::{Channel, CodeAddress, Op, Operator, Reference, Script};
