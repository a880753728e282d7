//! The screen: a software framebuffer, the sprites and fonts drawn on it, and colour depth.
//!
//! Drawing works in inks, one byte each, from a palette of ramps. A flush turns the inks into the
//! colours that the handset's panel can show. Nothing here flips, rotates or scales as it draws.
//! Uses `cldc` only.

mod area;
pub(crate) mod bake;
mod color;
mod font;
mod framebuffer;
mod panel;
mod sprite;
mod stamp;

pub(crate) use area::{Area, Point, Scale};
pub(crate) use color::{ColorDepth, Ink, Palette, Ramp, Rgb};
pub(crate) use font::{Align, Face, Font, Pen, StackString, stack_format};
pub(crate) use framebuffer::Framebuffer;
pub use panel::Panel;
pub(crate) use sprite::Sprite;
