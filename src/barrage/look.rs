//! What a bullet looks like. The engine only carries this; the game draws it.

use cldc::named_enum;
use serde::{Deserialize, Serialize};

named_enum! {
    /// A bullet's outline.
    pub enum Shape {
        /// A tiny round bead, for dense patterns.
        Bead = "bead",
        /// The ordinary round bullet.
        Pearl = "pearl",
        /// A large round bullet.
        Orb = "orb",
        /// A grain that lies along its path.
        Rice = "rice",
        /// A long, thin point, for fast shots.
        Needle = "needle",
        /// A pointed leaf or feather, for shots that curve.
        Petal = "petal",
        /// A round head with a tail, for shots that track.
        Flame = "flame",
        /// A spinning star or snowflake.
        Star = "star",
        /// An arrowhead like a fish's scale.
        Scale = "scale",
    }
}

named_enum! {
    /// A bullet's hue.
    pub enum Tint {
        Red = "red",
        Orange = "orange",
        Pink = "pink",
        Violet = "violet",
        Blue = "blue",
    }
}

/// A bullet's sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// Its outline.
    pub shape: Shape,
    /// Its hue.
    pub tint: Tint,
}
