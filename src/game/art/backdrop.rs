//! A place, baked for one screen at one detail, as it scrolls.

use alloc::vec;

use cldc::{Fixed, Footprint, Frames, Vec2, footprint};
use handset::Detail;
use handset::lcd::bake::Canvas;
use handset::lcd::{Area, Framebuffer, Ink, Point, Scale, Sprite};

use super::lighting::{InkMap, Light, Lighting, Mood};
use super::place::{GROUND_WIDTH, Place, Prop};
use super::scroller::Scroller;
use super::shores::Shores;
use super::{Baker, Scenery};

/// The share of a stage that passes before its landmark starts to come into view.
const LANDMARK_START: Fixed = Fixed::from_ratio(3, 5);
/// Where a landmark's 0,0 comes to rest, which is where a boss hovers.
const LANDMARK_REST: Vec2 = Vec2::from_ints(88, 48);

/// Over a plain wash, these drift down to show that the rider is flying: each one's place, and its length,
/// which is also how fast it goes. With more, a wash would cost a small screen more than light detail does.
const STREAKS: [(i32, i32, i32); 3] = [(27, 150, 9), (104, 80, 6), (152, 10, 11)];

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

#[derive(Clone)]
pub(crate) struct Backdrop {
    /// At the least detail there are none, nor until the ground has been baked. The place is then a plain wash
    /// of its colour.
    pictures: Option<(Pictures, Lighting)>,
    light: Light,
    scale: Scale,
}

impl Footprint for Backdrop {
    fn bytes(&self) -> usize {
        match &self.pictures {
            None => 0,
            Some((Pictures::Full(layers), lighting)) => layers.bytes() + lighting.bytes(),
            Some((Pictures::Light(shores), lighting)) => shores.bytes() + lighting.bytes(),
        }
    }
}

#[derive(Clone)]
enum Pictures {
    Full(Layers),
    Light(Shores),
}

/// From back to front.
#[derive(Clone)]
struct Layers {
    ground: Scroller,
    middle: Scroller,
    landmark: Sprite,
    /// It has no holes from the top of the field to this far below its 0,0, so whatever is behind that much
    /// of it is left unpainted.
    horizon: Option<i32>,
    near: Scroller,
}

footprint!(Layers: ground, middle, landmark, near);

/// Bakes a drawing that goes no further than `reach` from its 0,0.
pub(super) fn picture(scale: Scale, reach: i32, draw: fn(&mut Canvas)) -> Sprite {
    let mut canvas = Canvas::new(scale, reach);
    draw(&mut canvas);
    canvas.sprite()
}

impl Backdrop {
    pub fn bake(scenery: Scenery, baker: &mut Baker) -> Self {
        let place = scenery.place();
        let pictures = match baker.detail {
            Detail::Full => Layers::bake(&place, baker).map(Pictures::Full),
            Detail::Light => Shores::bake(&place.ground, place.light, baker).map(Pictures::Light),
            Detail::Minimal => None,
        };
        Self {
            pictures: pictures.map(|it| (it, Lighting::bake(place.light, place.weather))),
            light: place.light,
            scale: baker.scale,
        }
    }

    /// Covers `field`, to which the caller has clipped.
    pub fn paint(&self, screen: &mut Framebuffer, field: Area, scroll: Scroll) {
        let (clock, weather_clock) = match scroll.is_calm {
            true => (scroll.clock / 3, 0),
            false => (scroll.clock, scroll.clock),
        };
        let Some((pictures, lighting)) = &self.pictures else {
            return self.paint_wash(screen, field, clock, scroll.mood);
        };
        let room = &mut None;
        let map = lighting.map(screen, (scroll.mood, weather_clock), room);
        match pictures {
            Pictures::Full(layers) => {
                layers.paint(screen, (field, self.scale), (clock, scroll.progress), map)
            }
            Pictures::Light(shores) => shores.paint(screen, field, clock, map),
        }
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
}

impl Layers {
    fn bake(place: &Place, baker: &mut Baker) -> Option<Self> {
        let light = place.light;
        let tile = place.ground.bake(light, baker);
        let landmark = Prop::new(0, 0, GROUND_WIDTH / 2, place.landmark).bake(light, baker);
        let middle = place.middle.bake(light, baker);
        let near = place.near.bake(light, baker);
        let tile = tile?;
        let Area {
            width, height: lap, ..
        } = tile.area_at(Point::default());
        let speed = place.ground.speed * baker.scale.0;
        Some(Self {
            ground: Scroller::new(vec![(tile, Point::default())], lap, speed),
            middle,
            horizon: horizon_of(&landmark, width),
            landmark,
            near,
        })
    }

    fn paint(
        &self,
        screen: &mut Framebuffer,
        (field, scale): (Area, Scale),
        (clock, progress): (Frames, Fixed),
        map: Option<&InkMap>,
    ) {
        let paint_layer = |screen: &mut Framebuffer, layer: &Scroller| {
            layer.for_each(field, clock, |sprite, at| {
                InkMap::blit(map, screen, sprite, at)
            });
        };
        let paint_behind = |screen: &mut Framebuffer| {
            paint_layer(screen, &self.ground);
            paint_layer(screen, &self.middle);
        };
        if progress > LANDMARK_START {
            let at = field.corner() + self.landmark_at(scale, progress);
            let y = self.horizon.map_or(field.y, |it| field.y.max(at.y + it));
            screen.clipped(Area { y, ..field }, paint_behind);
            InkMap::blit(map, screen, &self.landmark, at);
        } else {
            paint_behind(screen);
        }
        paint_layer(screen, &self.near);
    }

    fn landmark_at(&self, scale: Scale, progress: Fixed) -> Point {
        let rest = scale.point(LANDMARK_REST);
        let journey = self.landmark.area_at(rest).bottom();
        let to_go = (Fixed::ONE - progress).max(Fixed::ZERO);
        let rise = (to_go * journey).to_raw() / (Fixed::ONE - LANDMARK_START).to_raw();
        rest - Point::new(0, rise)
    }
}

/// Nothing for a landmark that is still a blank.
fn horizon_of(landmark: &Sprite, width: i32) -> Option<i32> {
    let is_whole =
        |&y: &i32| (-width / 2..width / 2).all(|x| landmark.ink_at(Point::new(x, y)) != Ink::CLEAR);
    (0..).take_while(is_whole).last().map(|it| it + 1)
}
