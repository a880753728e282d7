//! A place on light detail: headlands of its ground, to the left and the right by turns, in a sea of mist.
//!
//! The mist is filled, for a third of the work of blitting it.

use cldc::{Angle, Fixed, Frames, Q14, Vec2, footprint, sin};
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Area, Framebuffer, Ink, Point, Sprite};

use super::Baker;
use super::lighting::{InkMap, Light};
use super::place::Ground;
use super::places::motifs::curl;
use super::scroller::Scroller;

/// How far a headland comes out, with the billows at its edge, in world pixels.
const REACH: i32 = 43;
/// From one billow to the next.
const ROW: i32 = 8;
/// From one bay of the shore to the next.
const BAY_ROWS: u32 = 11;
/// The billows' sizes in turn, in percent.
const BILLOWS: [i32; 5] = [60, 44, 54, 40, 50];

#[derive(Clone)]
pub(super) struct Shores {
    /// Each is as long as the ground, and has no holes.
    headlands: Scroller,
    /// Of the ground, in screen pixels.
    width: i32,
    mist: Ink,
}

footprint!(Shores: headlands);

impl Shores {
    /// Nothing, until it has been baked.
    pub fn bake(ground: &Ground, light: Light, baker: &mut Baker) -> Option<Self> {
        let size = Vec2::from_ints(REACH, ground.height);
        let canvas = |scale| Canvas::tile(scale, size, Ink::CLEAR);
        let fringe = baker.sprite(&canvas, &|c| draw_fringe(c, ground), &|it| light.on(it));
        let tile = ground.bake(light, baker)?;
        let whole = tile.area_at(Point::default());
        let width = baker.scale.length(Fixed::from_int(REACH));
        let height = whole.height;
        let headland = |(x, y)| {
            let sprite = baker.composite(&|| {
                Sprite::from_fn(Area::new(x, 0, width, height), |point| {
                    let from_side = point.x.min(whole.width - 1 - point.x);
                    match fringe.ink_at(Point::new(from_side, point.y)) {
                        Ink::CLEAR => tile.ink_at(point),
                        mist => mist,
                    }
                })
            });
            (sprite, Point::new(0, y))
        };
        let headlands = [(0, 0), (whole.width - width, height)].map(headland);
        headlands.iter().all(|it| it.0.is_opaque()).then(|| Self {
            headlands: Scroller::new(headlands.into(), 2 * height, ground.speed * baker.scale.0),
            width: whole.width,
            mist: light.on(ground.ink),
        })
    }

    pub fn paint(
        &self,
        screen: &mut Framebuffer,
        field: Area,
        clock: Frames,
        map: Option<&InkMap>,
    ) {
        let mist = map.map_or(self.mist, |it| it.get(self.mist));
        self.headlands.for_each(field, clock, |sprite, at| {
            InkMap::blit(map, screen, sprite, at);
            let land = sprite.area_at(at);
            let x = if land.x == field.x {
                land.right()
            } else {
                field.x
            };
            screen.fill(
                Area {
                    x,
                    width: self.width - land.width,
                    ..land
                },
                mist,
            );
        });
    }
}

/// The mist around a headland on the left.
fn draw_fringe(c: &mut Canvas, ground: &Ground) {
    let rows = ground.height / ROW + 1;
    let edge = |row: i32| {
        let bulge = sin(Angle::from_turns(row.into(), 2 * (rows as u32 - 1)));
        let bays = sin(Angle::from_turns(row.into(), BAY_ROWS));
        let reach = (bulge * 3 * REACH / Q14).min(REACH - 11) + bays * 4 / Q14;
        at(reach - 1, row * ROW)
    };
    for row in 0..rows {
        c.with(edge(row), |c| _ = c.flat(ground.ink, "box 0,-5 60,5"));
    }
    for (row, size) in (1..rows - 1).zip(BILLOWS.into_iter().cycle()) {
        c.with(edge(row).sized(size), |c| curl(c, ground.ink));
    }
}
