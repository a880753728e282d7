//! The screen: a software framebuffer, the sprites and fonts drawn on it, and colour depth.
//!
//! Drawing works in inks, one byte each, from a palette of ramps. A flush turns the inks into the
//! colours that the handset's panel can show. Nothing here flips, rotates or scales as it draws.
//! Uses `cldc` only.

mod area;
pub mod bake;
mod color;
mod edges;
mod font;
mod framebuffer;
mod panel;
mod sprite;
mod stamp;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use area::{Area, Point, Scale};
pub use color::{ColorDepth, Ink, Palette, Ramp, Rgb};
pub use font::{Align, Face, Font, Ideographs, Label, Numeral, Pen, StackString};
pub use framebuffer::{Framebuffer, LAYER_PALETTE};
pub use panel::Panel;
pub use sprite::Sprite;

pub use crate::stack_format;
