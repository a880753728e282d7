//! A place as it scrolls: far ground, nearer props, and a landmark on the horizon.

use alloc::vec::Vec;
use core::array::from_fn;

use cldc::{Fixed, Frames, Vec2, footprint};
use handset::lcd::bake::Canvas;
use handset::lcd::{Area, Framebuffer, Ink, Point, Ramp, Scale, Sprite};

use super::Scenery;
use super::palette::{AMBER, LIVE};

/// The playfield's width, and one pixel to spare for rounding.
const GROUND_WIDTH: i32 = 177;
/// The share of a stage that passes before its landmark starts to come into view.
const LANDMARK_START: Fixed = Fixed::from_ratio(3, 5);
/// Where a landmark's 0,0 comes to rest, which is where a boss hovers.
const LANDMARK_REST: Vec2 = Vec2::from_ints(88, 48);
/// A landmark has no holes from the top of the field to this far below its 0,0, so whatever is
/// behind that much of it is left unpainted.
const HORIZON: Fixed = Fixed::from_int(36);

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

/// The hour of a place's day. Rocks and trees are all drawn as they look by night.
#[derive(Clone, Copy)]
pub(super) struct Light {
    /// Each ramp that changes, what it becomes, and by how many levels it is lighter.
    pub changes: &'static [(Ramp, Ramp, i32)],
    /// The ramp that most of the place is then in, and what a boss's attacks turn it to, in turn.
    pub air: Ramp,
    pub moods: [Ramp; 3],
}

impl Light {
    fn on(self, ink: Ink) -> Ink {
        let change = self.changes.iter().find(|it| it.0 == ink.ramp());
        change.map_or(ink, |&(_, ramp, levels)| ramp.ink(ink.level() + levels))
    }

    fn shine(self, sprite: Sprite) -> Sprite {
        sprite.recolored(&|ink| self.on(ink))
    }
}

/// A change that comes over the whole place. It is made as each ink is copied, so it costs no blit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// A boss's attack of this number.
    Attack(usize),
    /// All in gold, and lighter by so many levels.
    Toll(i32),
}

/// What a [`LIVE`] ink looks like at a moment. Water and lightning move by this alone, so they cost
/// no more sprites and no more blits. Frame 0 must be a quiet one.
pub(super) type Weather = fn(Ink, Frames) -> Ink;

/// How far a stage has come.
#[derive(Clone, Copy)]
pub(crate) struct Scroll {
    pub clock: Frames,
    /// From 0 to 1.
    pub progress: Fixed,
    /// Slows the scrolling, and stills the weather.
    pub is_calm: bool,
    pub mood: Option<Mood>,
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

/// A place, baked for one scale.
#[derive(Clone)]
pub(crate) struct Backdrop {
    ground: Scroller,
    middle: Vec<Scroller>,
    landmark: Sprite,
    near: Vec<Scroller>,
    weather: Option<Weather>,
    light: Light,
    scale: Scale,
}

footprint!(Backdrop: ground, middle, landmark, near);

/// A sprite that moves down the screen and comes round again. Lengths are screen pixels.
#[derive(Clone)]
struct Scroller {
    sprite: Sprite,
    start: Point,
    lap: i32,
    speed: Fixed,
}

footprint!(Scroller: sprite);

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
    pub const fn new(x: i32, y: i32, reach: i32, draw: fn(&mut Canvas)) -> Self {
        Self {
            at: Vec2::from_ints(x, y),
            reach,
            draw,
        }
    }
}

impl Ground {
    fn bake(&self, scale: Scale, light: Light) -> Scroller {
        let size = Vec2::from_ints(GROUND_WIDTH, self.height);
        let sprite = light.shine(Canvas::tile(scale, size, self.ink, self.draw));
        Scroller {
            start: Point::default(),
            lap: sprite.area_at(Point::default()).height,
            speed: self.speed * scale.0,
            sprite,
        }
    }
}

impl Layer {
    fn bake(&self, scale: Scale, light: Light) -> Vec<Scroller> {
        let bake = |prop: &Prop| Scroller {
            sprite: light.shine(picture(scale, prop.reach, prop.draw)),
            start: scale.point(prop.at),
            lap: scale.length(Fixed::from_int(self.height)),
            speed: self.speed * scale.0,
        };
        self.props.iter().map(bake).collect()
    }
}

/// Bakes a drawing that goes no further than `reach` from its 0,0.
pub(super) fn picture(scale: Scale, reach: i32, draw: fn(&mut Canvas)) -> Sprite {
    let mut canvas = Canvas::new(scale, reach);
    draw(&mut canvas);
    canvas.sprite()
}

impl Backdrop {
    pub fn bake(scenery: Scenery, scale: Scale) -> Self {
        let place = scenery.place();
        let light = place.light;
        Self {
            ground: place.ground.bake(scale, light),
            middle: place.middle.bake(scale, light),
            landmark: light.shine(picture(scale, GROUND_WIDTH / 2, place.landmark)),
            near: place.near.bake(scale, light),
            weather: place.weather,
            light,
            scale,
        }
    }

    /// Covers `field`, to which the caller has clipped.
    pub fn paint(&self, screen: &mut Framebuffer, field: Area, scroll: Scroll) {
        let (clock, weather_clock) = match scroll.is_calm {
            true => (scroll.clock / 3, 0),
            false => (scroll.clock, scroll.clock),
        };
        let is_plain = self.weather.is_none() && scroll.mood.is_none();
        let looks: Option<[[Ink; 8]; 32]> = (!is_plain).then(|| {
            let look = |ink| self.look(ink, weather_clock, scroll.mood);
            from_fn(|ramp| from_fn(|level| look(Ramp(ramp as u8).ink(level as i32))))
        });
        let blit = |screen: &mut Framebuffer, sprite: &Sprite, at| match &looks {
            None => screen.blit(sprite, at),
            Some(looks) => screen.blit_with(sprite, at, |ink, _| {
                looks[usize::from(ink.ramp().0)][ink.level() as usize]
            }),
        };
        let paint_props = |screen: &mut Framebuffer, props: &[Scroller]| {
            for prop in props {
                blit(screen, &prop.sprite, field.corner() + prop.position(clock));
            }
        };
        let landmark = field.corner() + self.landmark_at(scroll.progress);
        let horizon = field.y.max(landmark.y + self.scale.length(HORIZON));
        screen.clipped(
            Area {
                y: horizon,
                ..field
            },
            |screen| {
                let top = field.corner() + self.ground.position(clock);
                for y in (top.y..field.bottom()).step_by(self.ground.lap as usize) {
                    blit(screen, &self.ground.sprite, Point::new(top.x, y));
                }
                paint_props(screen, &self.middle);
            },
        );
        blit(screen, &self.landmark, landmark);
        paint_props(screen, &self.near);
    }

    /// The heap that its pictures take.
    #[cfg(test)]
    pub fn bytes(&self) -> i32 {
        let props = self
            .middle
            .iter()
            .chain(&self.near)
            .map(|prop| &prop.sprite);
        let sprites = props.chain([&self.ground.sprite, &self.landmark]);
        let areas = sprites.map(|sprite| sprite.area_at(Point::default()));
        areas.map(|area| area.width * area.height).sum()
    }

    fn look(&self, ink: Ink, clock: Frames, mood: Option<Mood>) -> Ink {
        let Light { air, moods, .. } = self.light;
        let weather = self.weather.filter(|_| LIVE.contains(&ink.ramp()));
        let ink = weather.map_or(ink, |weather| self.light.on(weather(ink, clock)));
        match mood {
            None => ink,
            Some(Mood::Toll(levels)) => AMBER.ink(ink.level() + levels),
            Some(Mood::Attack(it)) if ink.ramp() == air => moods[it % 3].ink(ink.level()),
            Some(Mood::Attack(_)) => ink.lightened(-1),
        }
    }

    fn landmark_at(&self, progress: Fixed) -> Point {
        let rest = self.scale.point(LANDMARK_REST);
        let journey = self.landmark.area_at(rest).bottom();
        let to_go = (Fixed::ONE - progress).max(Fixed::ZERO);
        let rise = to_go.wide() * i64::from(journey) / (Fixed::ONE - LANDMARK_START).wide();
        rest - Point::new(0, rise as i32)
    }
}
