//! What the pages read of a fight.

use barrage::Rect;
use cldc::{Angle, Fixed, Frames, Heading, Named, Vec2};
use formats::decimal::number;
use game::rounding::{paths, with_rounded_steps};
use game::world::{self, FIELD_HEIGHT, FIELD_WIDTH};
use handset::lcd::Area;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::web::workshop::controls::Workshop;
use crate::web::workshop::readings::{Answer, optional};

#[derive(Serialize, Tsify)]
pub struct Point {
    x: f64,
    y: f64,
}

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Fight {
    scene: String,
    difficulty: &'static str,
    rider: &'static str,
    seed: i64,
    /// The scene, difficulty, seed and driver are enough to make the run again.
    is_reproducible: bool,
    bullets: u32,
    pool: u32,
    shortfall: u32,
    hits: u32,
    player: Point,
}

/// In the screen's pixels.
#[derive(Serialize, Tsify)]
pub struct Placement {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

/// In the field's pixels.
#[derive(Serialize, Tsify)]
pub struct Hitbox {
    kind: &'static str,
    /// A circle has a centre here and a `radius`. Any other shape has its corners.
    points: Vec<Point>,
    radius: f64,
}

/// How a pilot has got on so far.
#[derive(Serialize, Tsify)]
pub struct Flight {
    route: Vec<Point>,
    hits: u32,
    #[tsify(type = "number | undefined")]
    first_hit: Option<Frames>,
    /// Where it would have been hit, had the attack gone on.
    #[tsify(type = "number | undefined")]
    overtime_hit: Option<Frames>,
    /// A clause for each kind of thing that there was no room for.
    omissions: Vec<String>,
}

/// The bottom right corner of the field, whose top left is 0,0.
#[wasm_bindgen(js_name = fieldSize)]
pub fn field_size() -> Answer<Ts<Point>> {
    Ok(Point::from(Vec2::from_ints(FIELD_WIDTH, FIELD_HEIGHT)).into_ts()?)
}

#[wasm_bindgen]
impl Workshop {
    /// What is being played, and how it stands in this frame.
    pub fn fight(&self) -> Answer<Ts<Fight>> {
        let state = self.0.borrow();
        let world = state.playback.timeline.midlet().world();
        let fight = Fight {
            scene: world.setup.scene().id.into(),
            difficulty: world.setup.difficulty().name(),
            rider: world.setup.rider.name(),
            seed: world.setup.seed as i64,
            is_reproducible: state.is_campaign_linkable
                && state.is_from_scene
                && state.pilots_revision == Some(state.playback.revision),
            bullets: world.bullet_count() as u32,
            pool: world.campaign().bullet_pool(),
            shortfall: world.manager.shortfall(),
            hits: world.tally().hits,
            player: world.player_position().into(),
        };
        Ok(fight.into_ts()?)
    }

    /// Where the field is, on a handset that is on show.
    pub fn field(&self, id: &str) -> Answer<Option<Ts<Placement>>> {
        let playback = self.playback();
        let shown = playback.handsets.get(id).and_then(|it| it.shown.as_ref());
        optional(shown.map(|it| Placement::from(it.display.assets().field())))
    }

    /// Every shape that the rules test in this frame.
    pub fn hitboxes(&self) -> Answer<Vec<Ts<Hitbox>>> {
        let playback = self.playback();
        let hitboxes = world::hitboxes(playback.timeline.midlet().world());
        hitboxes.map(|it| Ok(Hitbox::from(it).into_ts()?)).collect()
    }

    /// How the pilot has got on so far, if one is flying.
    pub fn flight(&self) -> Answer<Option<Ts<Flight>>> {
        optional(self.playback().autopilot.as_ref().map(|pilot| Flight {
            route: pilot.route.iter().map(|&at| at.into()).collect(),
            hits: pilot.world.tally().hits,
            first_hit: pilot.first_hit,
            overtime_hit: pilot.overtime.as_ref().and_then(|it| it.first_hit),
            omissions: pilot.omissions(),
        }))
    }

    /// How many different places the bullets are in, as they fly or with their steps rounded.
    pub fn paths(&self, is_rounded: bool) -> usize {
        let playback = self.playback();
        let run = playback.timeline.midlet();
        match is_rounded {
            true => paths(with_rounded_steps(run).world()),
            false => paths(run.world()),
        }
    }
}

impl From<Vec2> for Point {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self {
            x: number(x),
            y: number(y),
        }
    }
}

impl From<Area> for Placement {
    fn from(area: Area) -> Self {
        Self {
            x: area.x,
            y: area.y,
            width: area.width,
            height: area.height,
        }
    }
}

impl From<world::Hitbox> for Hitbox {
    fn from(hitbox: world::Hitbox) -> Self {
        let polygon = |kind, corners: [Vec2; 4]| Self {
            kind,
            points: corners.map(Point::from).into(),
            radius: 0.0,
        };
        let circle = |kind, at: Vec2, radius: Fixed| Self {
            kind,
            points: vec![at.into()],
            radius: number(radius),
        };
        let rect = |kind, Rect { min, max }| {
            polygon(
                kind,
                [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)],
            )
        };
        match hitbox {
            world::Hitbox::Player(at, radius) => circle("player", at, radius),
            world::Hitbox::Graze(at, radius) => circle("graze", at, radius),
            world::Hitbox::Bullet(at, radius) => circle("bullet", at, radius),
            world::Hitbox::Bell(at, radius) => circle("bell", at, radius),
            world::Hitbox::Laser(from, to, radius) => {
                let side = Heading::toward(to - from).turned(Angle::QUARTER) * radius;
                polygon("bullet", [from - side, from + side, to + side, to - side])
            }
            world::Hitbox::Target(area) => rect("target", area),
            world::Hitbox::Body(area) => rect("body", area),
        }
    }
}
