//! What a place is made of: far ground, nearer props, a landmark on the horizon, and its light.

use cldc::{Fixed, Vec2};
use handset::lcd::bake::Canvas;
use handset::lcd::{Ink, Sprite};

use super::Baker;
use super::lighting::{Light, Weather};
use super::scroller::Scroller;

/// The playfield's width, and one pixel to spare for rounding.
pub(super) const GROUND_WIDTH: i32 = 177;

/// How to bake a place. Lengths are world pixels, and speeds are world pixels a frame.
pub(super) struct Place {
    pub ground: Ground,
    /// Passes behind the landmark.
    pub middle: Layer,
    /// A view as wide as the field, which comes down from the top as the stage ends. The ground
    /// goes on flowing out of the mist at its foot.
    pub landmark: fn(&mut Canvas),
    /// Passes in front of the landmark.
    pub near: Layer,
    pub weather: Option<Weather>,
    pub light: Light,
}

/// The opaque picture behind everything, with 0,0 at its top left. It joins up with itself.
pub(super) struct Ground {
    pub height: i32,
    pub speed: Fixed,
    pub ink: Ink,
    pub draw: fn(&mut Canvas),
}

/// Props that scroll together, and come round again after `height`, which must exceed the
/// playfield's by that of the tallest.
pub(super) struct Layer {
    pub height: i32,
    pub speed: Fixed,
    pub props: &'static [Prop],
}

/// A picture with holes. Its whole rectangle counts as work, so props should be few and compact.
pub(super) struct Prop {
    at: Vec2,
    /// The furthest that it goes from its 0,0 along either axis.
    reach: i32,
    draw: fn(&mut Canvas),
}

impl Prop {
    pub const fn new(x: i32, y: i32, reach: i32, draw: fn(&mut Canvas)) -> Self {
        Self {
            at: Vec2::from_ints(x, y),
            reach,
            draw,
        }
    }

    pub fn bake(&self, light: Light, baker: &mut Baker) -> Sprite {
        baker.sprite(&|scale| Canvas::new(scale, self.reach), &self.draw, &|it| {
            light.on(it)
        })
    }
}

impl Ground {
    /// Nothing, until it has been baked.
    pub fn bake(&self, light: Light, baker: &mut Baker) -> Option<Sprite> {
        let size = Vec2::from_ints(GROUND_WIDTH, self.height);
        let canvas = |scale| Canvas::tile(scale, size, self.ink);
        let tile = baker.sprite(&canvas, &self.draw, &|it| light.on(it));
        tile.is_opaque().then_some(tile)
    }
}

impl Layer {
    pub fn bake(&self, light: Light, baker: &mut Baker) -> Scroller {
        let scale = baker.scale;
        let bake = |prop: &Prop| (prop.bake(light, baker), scale.point(prop.at));
        let lap = scale.length(Fixed::from_int(self.height));
        Scroller::new(
            self.props.iter().map(bake).collect(),
            lap,
            self.speed * scale.0,
        )
    }
}
