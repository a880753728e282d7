//! A place as it scrolls: far ground, a landmark, and nearer props.

use alloc::vec::Vec;

use super::Scenery;
use crate::cldc::{Fixed, Frames, Vec2};
use crate::lcd::bake::Canvas;
use crate::lcd::{Area, Framebuffer, Ink, Point, Scale, Sprite};

/// The playfield's width, and one pixel to spare for rounding.
const GROUND_WIDTH: i32 = 177;
/// The share of a stage that passes before its landmark starts to come into view.
const LANDMARK_START: Fixed = Fixed::from_ratio(3, 5);

/// How to bake a place. Lengths are world pixels, and speeds are world pixels a frame.
pub(super) struct Place {
    pub ground: Ground,
    /// Comes down from the top as the stage ends, and stops with its 0,0 at its `at`.
    pub landmark: Prop,
    /// From back to front.
    pub layers: &'static [Layer],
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
    pub at: (i32, i32),
    /// The furthest that it goes from its 0,0 along either axis.
    pub reach: i32,
    pub draw: fn(&mut Canvas),
}

/// A place, baked for one scale.
#[derive(Clone)]
pub(crate) struct Backdrop {
    ground: Scroller,
    landmark: Sprite,
    landmark_rest: Point,
    props: Vec<Scroller>,
}

/// A sprite that moves down the screen and comes round again. Lengths are screen pixels.
#[derive(Clone)]
struct Scroller {
    sprite: Sprite,
    start: Point,
    lap: i32,
    speed: Fixed,
}

impl Scroller {
    /// Where it is, counting from the moment its bottom edge reaches the top of the field.
    fn position(&self, clock: Frames) -> Point {
        let travelled = (self.speed.wide() * i64::from(clock)) >> Fixed::FRACTION_BITS;
        let travelled = (travelled % i64::from(self.lap)) as i32;
        let bottom = self.sprite.area_at(Point::default()).bottom();
        let y = (self.start.y + bottom + travelled).rem_euclid(self.lap) - bottom;
        Point::new(self.start.x, y)
    }
}

impl Prop {
    fn bake(&self, scale: Scale) -> (Sprite, Point) {
        let mut canvas = Canvas::new(scale, self.reach);
        (self.draw)(&mut canvas);
        let (x, y) = self.at;
        (canvas.sprite(), scale.point(Vec2::from_ints(x, y)))
    }
}

impl Backdrop {
    pub fn bake(scenery: Scenery, scale: Scale) -> Self {
        let Place {
            ground,
            landmark,
            layers,
        } = scenery.place();
        let size = Vec2::from_ints(GROUND_WIDTH, ground.height);
        let tile = Canvas::tile(scale, size, ground.ink, ground.draw);
        let ground = Scroller {
            start: Point::default(),
            lap: tile.area_at(Point::default()).height,
            speed: ground.speed * scale.0,
            sprite: tile,
        };
        let mut props = Vec::new();
        for layer in layers {
            for prop in layer.props {
                let (sprite, start) = prop.bake(scale);
                props.push(Scroller {
                    sprite,
                    start,
                    lap: scale.length(Fixed::from_int(layer.height)),
                    speed: layer.speed * scale.0,
                });
            }
        }
        let (landmark, landmark_rest) = landmark.bake(scale);
        Self {
            ground,
            landmark,
            landmark_rest,
            props,
        }
    }

    /// Covers `field`, to which the caller has clipped. `progress` runs from 0 to 1 through the
    /// stage.
    pub fn paint(&self, screen: &mut Framebuffer, field: Area, clock: Frames, progress: Fixed) {
        let top = field.corner() + self.ground.position(clock);
        for y in (top.y..field.bottom()).step_by(self.ground.lap as usize) {
            screen.blit(&self.ground.sprite, Point::new(top.x, y));
        }
        screen.blit(&self.landmark, field.corner() + self.landmark_at(progress));
        for prop in &self.props {
            screen.blit(&prop.sprite, field.corner() + prop.position(clock));
        }
    }

    fn landmark_at(&self, progress: Fixed) -> Point {
        let journey = self.landmark.area_at(self.landmark_rest).bottom();
        let to_go = (Fixed::ONE - progress).max(Fixed::ZERO);
        let rise = to_go.wide() * i64::from(journey) / (Fixed::ONE - LANDMARK_START).wide();
        self.landmark_rest - Point::new(0, rise as i32)
    }
}
