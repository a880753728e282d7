//! A place as it scrolls: far ground, nearer props, and a landmark on the horizon.

use alloc::vec::Vec;
use core::array::from_fn;

use cldc::{Fixed, Footprint, Frames, Operation, Vec2, block_of, footprint};
use handset::Detail;
use handset::lcd::bake::Canvas;
use handset::lcd::{Area, Framebuffer, Ink, Point, Ramp, Scale, Sprite};

use super::palette::{AMBER, LIVE};
use super::{Baker, Scenery};

/// The playfield's width, and one pixel to spare for rounding.
const GROUND_WIDTH: i32 = 177;
/// The share of a stage that passes before its landmark starts to come into view.
const LANDMARK_START: Fixed = Fixed::from_ratio(3, 5);
/// Where a landmark's 0,0 comes to rest, which is where a boss hovers.
const LANDMARK_REST: Vec2 = Vec2::from_ints(88, 48);
/// A landmark has no holes from the top of the field to this far below its 0,0, so whatever is
/// behind that much of it is left unpainted.
const HORIZON: Fixed = Fixed::from_int(36);

/// Over a plain wash, these drift down to show that the rider is flying: each one's place, and its length,
/// which is also how fast it goes.
const STREAKS: [(i32, i32, i32); 7] = [
    (14, 30, 5),
    (41, 150, 9),
    (66, 80, 4),
    (95, 190, 6),
    (118, 10, 10),
    (143, 120, 5),
    (164, 60, 8),
];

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

    fn bake(
        self,
        baker: &mut Baker,
        canvas: &dyn Fn(Scale) -> Canvas,
        draw: fn(&mut Canvas),
    ) -> Sprite {
        baker.sprite(canvas, &draw, &|ink| self.on(ink))
    }

    fn in_mood(self, ink: Ink, mood: Option<Mood>) -> Ink {
        match mood {
            None => ink,
            Some(Mood::Toll(levels)) => AMBER.ink(ink.level() + levels),
            Some(Mood::Attack(it)) if ink.ramp() == self.air => self.moods[it % 3].ink(ink.level()),
            Some(Mood::Attack(_)) => ink.lightened(-1),
        }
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

impl Mood {
    /// Each that looks different, and then none.
    const ALL: [Option<Self>; 7] = [
        Some(Self::Attack(0)),
        Some(Self::Attack(1)),
        Some(Self::Attack(2)),
        Some(Self::Toll(0)),
        Some(Self::Toll(1)),
        Some(Self::Toll(2)),
        None,
    ];

    fn place(mood: Option<Self>) -> usize {
        match mood {
            Some(Self::Attack(it)) => it % 3,
            Some(Self::Toll(levels)) => 3 + levels as usize,
            None => 6,
        }
    }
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
    /// At the least detail there are none, and the place is a plain wash of its colour.
    pictures: Option<Pictures>,
    /// For each mood, what becomes of each ink. The last but one is for no mood, and the last is the light's.
    looks: Vec<Looks>,
    weather: Option<Weather>,
    light: Light,
    scale: Scale,
}

#[derive(Clone)]
struct Pictures {
    ground: Scroller,
    middle: Vec<Scroller>,
    landmark: Sprite,
    near: Vec<Scroller>,
}

footprint!(Pictures: ground, middle, landmark, near);

/// By ramp and level.
type Looks = [[Ink; 8]; 32];

impl Footprint for Backdrop {
    fn bytes(&self) -> usize {
        self.pictures.bytes() + block_of::<Looks>(self.looks.len())
    }
}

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
    fn bake(&self, baker: &mut Baker, light: Light) -> Scroller {
        let size = Vec2::from_ints(GROUND_WIDTH, self.height);
        let sprite = light.bake(
            baker,
            &|scale| Canvas::tile(scale, size, self.ink),
            self.draw,
        );
        Scroller {
            start: Point::default(),
            lap: sprite.area_at(Point::default()).height,
            speed: self.speed * baker.scale.0,
            sprite,
        }
    }
}

impl Layer {
    /// Only full detail has props.
    fn bake(&self, baker: &mut Baker, light: Light) -> Vec<Scroller> {
        let scale = baker.scale;
        let props = if baker.detail == Detail::Full {
            self.props
        } else {
            &[]
        };
        let bake = |prop: &Prop| Scroller {
            sprite: light.bake(baker, &|scale| Canvas::new(scale, prop.reach), prop.draw),
            start: scale.point(prop.at),
            lap: scale.length(Fixed::from_int(self.height)),
            speed: self.speed * scale.0,
        };
        props.iter().map(bake).collect()
    }
}

/// Bakes a drawing that goes no further than `reach` from its 0,0.
pub(super) fn picture(scale: Scale, reach: i32, draw: fn(&mut Canvas)) -> Sprite {
    let mut canvas = Canvas::new(scale, reach);
    draw(&mut canvas);
    canvas.sprite()
}

impl Backdrop {
    pub fn bake(scenery: Scenery, baker: &mut Baker) -> Self {
        let place = scenery.place();
        let light = place.light;
        let pictures = (baker.detail != Detail::Minimal).then(|| Pictures {
            ground: place.ground.bake(baker, light),
            landmark: light.bake(
                baker,
                &|it| Canvas::new(it, GROUND_WIDTH / 2),
                place.landmark,
            ),
            middle: place.middle.bake(baker, light),
            near: place.near.bake(baker, light),
        });
        let looks =
            |&mood| from_fn(|ramp| from_fn(|level| light.in_mood(ink_at(ramp, level), mood)));
        let lit = from_fn(|ramp| from_fn(|level| light.on(ink_at(ramp, level))));
        let moods = pictures.iter().flat_map(|_| &Mood::ALL);
        Self {
            looks: moods
                .map(looks)
                .chain(pictures.as_ref().map(|_| lit))
                .collect(),
            // The ground is a blank until it has been baked.
            pictures: pictures.filter(|it| it.ground.sprite.is_opaque()),
            weather: place.weather,
            light,
            scale: baker.scale,
        }
    }

    /// Covers `field`, to which the caller has clipped.
    pub fn paint(&self, screen: &mut Framebuffer, field: Area, scroll: Scroll) {
        let (clock, weather_clock) = match scroll.is_calm {
            true => (scroll.clock / 3, 0),
            false => (scroll.clock, scroll.clock),
        };
        let Some(pictures) = &self.pictures else {
            return self.paint_wash(screen, field, clock, scroll.mood);
        };
        let mut looks = scroll.mood.map(|it| &self.looks[Mood::place(Some(it))]);
        let weathered;
        if let Some(weather) = self.weather {
            screen.add_operation(Operation::Weather, 1);
            weathered = self.weathered(weather, weather_clock, scroll.mood);
            looks = Some(&weathered);
        }
        let blit = |screen: &mut Framebuffer, sprite: &Sprite, at| match looks {
            None => screen.blit(sprite, at),
            Some(looks) => screen.blit_with(sprite, at, |ink, _| look(looks, ink)),
        };
        let paint_props = |screen: &mut Framebuffer, props: &[Scroller]| {
            for prop in props {
                blit(screen, &prop.sprite, field.corner() + prop.position(clock));
            }
        };
        let landmark = field.corner() + self.landmark_at(&pictures.landmark, scroll.progress);
        let horizon = field.y.max(landmark.y + self.scale.length(HORIZON));
        let is_covered = pictures.landmark.area_at(landmark).bottom() >= horizon;
        let y = if is_covered { horizon } else { field.y };
        screen.clipped(Area { y, ..field }, |screen| {
            let ground = &pictures.ground;
            let mut at = field.corner() + ground.position(clock);
            while at.y < field.bottom() {
                blit(screen, &ground.sprite, at);
                at.y += ground.lap;
            }
            paint_props(screen, &pictures.middle);
        });
        blit(screen, &pictures.landmark, landmark);
        paint_props(screen, &pictures.near);
    }

    fn paint_wash(&self, screen: &mut Framebuffer, field: Area, clock: Frames, mood: Option<Mood>) {
        let ink = |level| self.light.in_mood(self.light.air.ink(level), mood);
        screen.fill(field, ink(0));
        let length = |pixels| self.scale.length(Fixed::from_int(pixels));
        for (x, y, size) in STREAKS {
            let y = (y + (clock % 2240) as i32 * size / 5) % 224 - size;
            let streak = Area::new(
                field.x + length(x),
                field.y + length(y),
                length(1).max(1),
                length(size),
            );
            screen.fill(streak, ink(2));
        }
    }

    /// The looks of a mood, with the weather on the [`LIVE`] ramps.
    fn weathered(&self, weather: Weather, clock: Frames, mood: Option<Mood>) -> Looks {
        let in_mood = &self.looks[Mood::place(mood)];
        let lit = &self.looks[Mood::ALL.len()];
        let mut looks = *in_mood;
        for ramp in LIVE.map(|it| usize::from(it.0)) {
            looks[ramp] =
                from_fn(|level| look(in_mood, look(lit, weather(ink_at(ramp, level), clock))));
        }
        looks
    }

    fn landmark_at(&self, landmark: &Sprite, progress: Fixed) -> Point {
        let rest = self.scale.point(LANDMARK_REST);
        let journey = landmark.area_at(rest).bottom();
        let to_go = (Fixed::ONE - progress).max(Fixed::ZERO);
        let rise = to_go.wide() * i64::from(journey) / (Fixed::ONE - LANDMARK_START).wide();
        rest - Point::new(0, rise as i32)
    }
}

fn ink_at(ramp: usize, level: usize) -> Ink {
    Ramp(ramp as u8).ink(level as i32)
}

#[inline]
fn look(looks: &Looks, ink: Ink) -> Ink {
    looks[usize::from(ink.ramp().0)][ink.level() as usize]
}
