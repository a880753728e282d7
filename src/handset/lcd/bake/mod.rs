//! Turns drawings into pixel art, once for each screen size. Uses `cldc` and the rest of `lcd`.
//!
//! A drawing is a function that paints shapes on a [`Canvas`], from back to front:
//!
//! ```text
//! c.mirrored(|c| {
//!     c.with(at(4, -2).turned(c.swing(20)), |c| {
//!         c.solid(JADE.ink(4), "blob 0,0! 8,-6 16,-3! 9,4")
//!             .mark(GOLD.ink(5), "oval 15,-3 4")
//!             .shade(-1, "line 2,0 12,-2");
//!     });
//! });
//! c.solid(TAWNY.ink(4), "sym blob 0,-7 5,-3 3,6 0,9!");
//! c.flat(INK.ink(0), "both oval 2,-3 0.6");
//! c.outline(0);
//! ```
//!
//! # Shapes
//!
//! Lengths are world pixels and may have decimals. y grows downward, and 0,0 is the middle of the
//! pixel by which the sprite is placed.
//!
//! | Text | Shape |
//! |---|---|
//! | `oval x,y r` or `oval x,y rx,ry` | An ellipse, never less than one pixel: good for eyes |
//! | `box x,y x,y` | A rectangle between two corners, never less than one pixel thick |
//! | `poly x,y x,y ...` | A polygon |
//! | `blob x,y x,y ...` | A smooth closed curve through the points |
//! | `line x,y x,y ...` | A smooth stroke through the points, never less than one pixel wide |
//! | `sym poly ...`, `sym blob ...` | The points are the right half of a symmetric outline |
//! | `both ...` | The shape and its mirror image |
//! | `...; ...` | Several shapes as one part |
//!
//! A point may be followed by these, in this order:
//!
//! | Text | Meaning |
//! |---|---|
//! | `~dx,dy` | It sways this far each way as the phase turns. Each swaying point of a shape lags a quarter turn behind the last, so ribbons ripple |
//! | `:w` | The stroke's width here. It tapers evenly between given widths |
//! | `!` | A sharp corner |
//!
//! Drawings are compiled in, so a mistake in a shape is a panic that quotes it.
//!
//! # Painting
//!
//! [`Canvas::solid`] and [`Canvas::flat`] add a part. [`Canvas::mark`], [`Canvas::shade`] and
//! [`Canvas::fade`] change only the latest part. [`Canvas::with`] moves, turns and sizes a group,
//! and light stays at the upper left whatever it does. Put what would be noise on a small screen
//! under `if c.shows(width)`.
//!
//! Solids look best at levels 3 to 5, which leave room for light and shadow on their ramp.

mod canvas;
mod light;
mod mask;
mod placement;
mod raster;
mod shape;
#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use placement::at;
