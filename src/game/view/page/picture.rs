//! The illustration on a page.

use barrage::{Look, Shape, Tint};
use cldc::{Angle, Fixed, Frames, Heading, Named, Vec2};
use handset::Key;
use handset::lcd::{Align, Area, Face, Framebuffer, Point, stack_format};

use super::{TapTarget, View};
use crate::Rider;
use crate::art::PickupSprite;
use crate::art::palette::{CINNABAR, DAWN, GOLD, INK, PAPER};
use crate::save::Initials;
use crate::view::ornament::seal;
use crate::world::{FIELD_HEIGHT, FIELD_WIDTH, Grade};

const BULLET: Look = Look {
    shape: Shape::Pearl,
    tint: Tint::Red,
};

/// In dots: from one initial's tile to the next, and from a tile's middle to its edges.
const TILE_STEP: i32 = 20;
const TILE_REACH: i32 = 8;
/// In world pixels, from one portrait to the next.
const RIDER_STEP: i32 = 46;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Picture {
    /// The rider slipping between two streams, with the hitbox showing.
    Dodging,
    Bell,
    Pickups,
    /// The rider at the foot of five peaks.
    Climb,
    /// All three, with this one chosen.
    Riders(Rider),
    /// A rider and whom they climbed for, and whether the stone has grown into a tree.
    Ending(Rider, bool),
    /// A seal, and how long ago it was stamped, if it has been.
    Grade(Grade, Option<Frames>),
    /// A map of the field, with a mark at this place.
    Hit(Vec2),
    /// Three letters, and which of them is being chosen.
    Initials(Initials, usize),
}

impl Picture {
    /// Whether the page means nothing without it.
    pub(super) fn is_essential(self) -> bool {
        matches!(self, Self::Initials(..) | Self::Ending(..))
    }

    pub(super) fn height(self, view: &View) -> i32 {
        let scale = view.layout.scale;
        let dot = view.layout.dot;
        match self {
            Self::Dodging | Self::Bell | Self::Climb | Self::Ending(..) => {
                scale.length(Fixed::from_int(54)) + 2 * dot
            }
            Self::Riders(_) | Self::Hit(_) => scale.length(Fixed::from_int(42)) + 2 * dot,
            Self::Grade(..) => 11 * seal_stroke(view) + 4 * dot,
            Self::Pickups => scale.length(Fixed::from_int(20)) + 2 * dot,
            Self::Initials(..) => 36 * dot,
        }
    }

    /// What lies `at` a point of it, if anything there can be tapped.
    pub(super) fn tap_target(self, view: &View, area: Area, at: Point) -> Option<TapTarget> {
        let dot = view.layout.dot;
        let offset = at - middle(area, dot);
        if let Self::Riders(_) = self {
            let step = view.layout.scale.length(Fixed::from_int(RIDER_STEP));
            let index = usize::try_from((offset.x + step * 3 / 2).div_euclid(step)).ok()?;
            return Rider::ALL.get(index).map(|&it| TapTarget::Rider(it));
        }
        let column = (offset.x / dot + TILE_STEP * 3 / 2).div_euclid(TILE_STEP);
        let index = usize::try_from(column).ok()?;
        let arrow = match offset.y / dot {
            y if y < -TILE_REACH => Some(Key::Up),
            TILE_REACH.. => Some(Key::Down),
            _ => None,
        };
        let is_letter = matches!(self, Self::Initials(..)) && index < Initials::LENGTH;
        is_letter.then_some(TapTarget::Letter(index, arrow))
    }

    pub(super) fn paint(self, screen: &mut Framebuffer, view: &View, area: Area, clock: Frames) {
        let middle = middle(area, view.layout.dot);
        let atlas = &view.atlas;
        let place = |at| middle + view.layout.scale.point(at);
        let bullet = atlas.bullets.sprites_at(clock)(BULLET, Angle::QUARTER);
        let Some(title_art) = &view.title_art else {
            return self.paint_plain(screen, view, area);
        };
        let rider = title_art.rider.frame(clock);
        match self {
            Self::Dodging => {
                screen.blit(rider, middle);
                screen.blit(atlas.hitbox(), middle);
                for (index, x) in (0..).zip([-40, -24, -8, 8, 24, 40]) {
                    let y = (clock as i32 + index * 17) % 44 - 22;
                    screen.blit(bullet, place(Vec2::from_ints(x, y)));
                }
            }
            Self::Bell => {
                screen.blit(rider, middle);
                screen.blit(atlas.bell(clock), middle);
                for degrees in (-180..=0).step_by(15) {
                    let heading = Heading::from(Angle::from_degrees(degrees));
                    screen.blit(atlas.caught(), place(heading * Fixed::from_int(23)));
                }
            }
            Self::Pickups => {
                for (x, kind) in [(-14, PickupSprite::Power), (14, PickupSprite::Coin)] {
                    screen.blit(atlas.pickup(kind, clock), place(Vec2::from_ints(x, 0)));
                }
            }
            Self::Climb => {
                screen.blit(&title_art.climb, place(Vec2::from_ints(0, 23)));
                screen.blit(rider, place(Vec2::from_ints(-50, 0)));
            }
            Self::Riders(chosen) => {
                for (index, portrait) in (0..).zip(&title_art.portraits) {
                    let light = if index == chosen as i32 { 0 } else { -3 };
                    let at = place(Vec2::from_ints((index - 1) * RIDER_STEP, -1));
                    screen.blit_with(portrait, at, |ink, _| ink.lightened(light));
                }
            }
            Self::Ending(rider, has_tree) => screen.clipped(area, |screen| {
                let art = &title_art.ending;
                let sky = Area {
                    height: area.height - 3 * view.layout.dot,
                    ..area
                };
                screen.recolor(sky, |it, _| DAWN.ink(2 + (it.y - sky.y) * 6 / sky.height));
                let tree = has_tree.then_some((&art.blossom, 0, 2));
                let people = [
                    (&title_art.portraits[rider as usize], -27, 4),
                    (&art.kin[rider as usize], 27, 4),
                    (&art.peach, 0, 14),
                ];
                for (sprite, x, y) in tree.into_iter().chain(people) {
                    screen.blit(sprite, place(Vec2::from_ints(x, y)));
                }
            }),
            _ => self.paint_plain(screen, view, area),
        }
    }

    /// Those that need none of the title's art.
    fn paint_plain(self, screen: &mut Framebuffer, view: &View, area: Area) {
        let middle = middle(area, view.layout.dot);
        match self {
            Self::Hit(at) => paint_hit(screen, view, area, at),
            Self::Initials(initials, chosen) => {
                paint_initials(screen, view, middle, initials, chosen)
            }
            Self::Grade(grade, Some(age)) => {
                let face = seal(screen, middle, seal_stroke(view), age);
                let font = view
                    .fonts
                    .largest(Face::Bold, |it| it.cap_height() <= face.height);
                let at = Point::new(middle.x, face.y + (face.height - font.cap_height()) / 2);
                font.pen(PAPER.ink(7))
                    .aligned(Align::Center)
                    .write(screen, at, grade.name());
            }
            _ => {}
        }
    }
}

fn seal_stroke(view: &View) -> i32 {
    view.layout.scale.length(Fixed::from_int(2)).max(1)
}

fn middle(area: Area, dot: i32) -> Point {
    area.corner() + Point::new(area.width / 2, area.height / 2 - dot)
}

fn paint_hit(screen: &mut Framebuffer, view: &View, area: Area, hit: Vec2) {
    let dot = view.layout.dot;
    let height = area.height - 4 * dot;
    let width = height * FIELD_WIDTH / FIELD_HEIGHT;
    let map = Area::new(
        area.x + (area.width - width) / 2,
        area.y + dot,
        width,
        height,
    );
    screen.fill(map.inset(-dot), GOLD.ink(3));
    screen.fill(map, INK.ink(2));
    let x = map.x + hit.x.floor() * width / FIELD_WIDTH;
    let y = map.y + hit.y.floor() * height / FIELD_HEIGHT;
    screen.fill(Area::new(x, map.y, dot, height), CINNABAR.ink(3));
    screen.fill(Area::new(map.x, y, width, dot), CINNABAR.ink(3));
    screen.fill(Area::new(x, y, dot, dot).inset(-dot), PAPER.ink(7));
}

fn paint_initials(
    screen: &mut Framebuffer,
    view: &View,
    middle: Point,
    name: Initials,
    chosen: usize,
) {
    let dot = view.layout.dot;
    let fonts = &view.fonts;
    for (index, letter) in name.letters().enumerate() {
        let at = |y| middle + Point::new((index as i32 - 1) * TILE_STEP * dot, y * dot);
        let tile = Area::new(at(0).x, at(0).y, 0, 0).inset(-TILE_REACH * dot);
        screen.fill(
            tile,
            if index == chosen {
                CINNABAR.ink(3)
            } else {
                INK.ink(3)
            },
        );
        let pen = fonts
            .get(Face::Bold)
            .pen(PAPER.ink(7))
            .aligned(Align::Center);
        pen.write(screen, at(-5), &stack_format!("{letter}"));
        if index == chosen {
            let pen = fonts
                .get(Face::Tiny)
                .pen(GOLD.ink(6))
                .aligned(Align::Center);
            pen.write(screen, at(-15), "↑");
            pen.write(screen, at(10), "↓");
        }
    }
}
