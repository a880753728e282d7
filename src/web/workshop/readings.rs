//! What the pages read from the playback. Their TypeScript types are made from these structs.

use barrage::Rect;
use bench::Profiler;
use cldc::{Fixed, Frames, Named, Task, Vec2};
use formats::decimal::milliseconds;
use game::rounding::{paths, with_rounded_steps};
use game::world::{self, FIELD_HEIGHT, FIELD_WIDTH};
use game::{Run, controls};
use handset::lcd::Area;
use handset::{FRAME_BUDGET, Key};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::playback::Driver;
use crate::web::objects::number;

pub(super) type Answer<T> = Result<T, JsError>;

#[derive(Serialize, Tsify)]
pub struct Point {
    x: f64,
    y: f64,
}

/// What does not depend on the handset.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct PlaybackState {
    scene: String,
    name: String,
    difficulty: &'static str,
    seed: i64,
    driver: &'static str,
    /// The scene, difficulty, seed and driver are enough to make the run again.
    is_reproducible: bool,
    frame: u32,
    frames: u32,
    is_growing: bool,
    is_playing: bool,
    is_ringing: bool,
    bullets: u32,
    pool: u32,
    shortfall: u32,
    hits: u32,
    host_ms: f64,
    budget_ms: f64,
    player: Point,
    keys: Vec<&'static str>,
}

/// One frame on one handset.
#[derive(Serialize, Tsify)]
pub struct Reading {
    ms: f64,
    parts: Vec<Part>,
    /// Where the field is on the screen.
    field: Placement,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    label: &'static str,
    count: u32,
    ms: f64,
}

/// In the screen's pixels.
#[derive(Serialize, Tsify)]
pub struct Placement {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

/// A run on one handset, as far as it has been costed.
#[derive(Serialize, Tsify)]
pub struct Summary {
    frames: u32,
    over_budget: u32,
    peak_ms: f64,
    p95_ms: f64,
    peak_bullets: u32,
    worst_frame: u32,
    largest_cost: &'static str,
    memory_kb: u32,
    memory: Memory,
}

/// In bytes.
#[derive(Serialize, Tsify)]
pub struct Memory {
    framebuffer: usize,
    art: usize,
    pools: usize,
    stages: usize,
}

/// In the field's pixels.
#[derive(Serialize, Tsify)]
pub struct Hitbox {
    kind: &'static str,
    is_round: bool,
    x: f64,
    y: f64,
    rx: f64,
    ry: f64,
}

/// How a pilot has got on so far.
#[derive(Serialize, Tsify)]
pub struct Flight {
    route: Vec<Point>,
    hits: u32,
    #[tsify(type = "number | undefined")]
    first_hit: Option<Frames>,
}

/// The bottom right corner of the field, whose top left is 0,0.
#[wasm_bindgen(js_name = fieldSize)]
pub fn field_size() -> Answer<Ts<Point>> {
    Ok(Point::from(Vec2::from_ints(FIELD_WIDTH, FIELD_HEIGHT)).into_ts()?)
}

#[wasm_bindgen]
impl Workshop {
    /// What does not depend on the handset.
    pub fn state(&self) -> Answer<Ts<PlaybackState>> {
        let state = self.0.borrow();
        let playback = &state.playback;
        let timeline = &playback.timeline;
        let world = timeline.midlet().world();
        let last_frame = timeline.frame().wrapping_sub(1);
        let played = timeline.recording().input_after(last_frame);
        let played = played.filter(|_| playback.driver != Driver::Person);
        let played_keys = controls::keys_for(played.unwrap_or_default());
        let keys = playback.keys.down().chain(played_keys);
        let state = PlaybackState {
            scene: world.setup.scene().id.into(),
            name: world.setup.scene().name.into(),
            difficulty: world.setup.difficulty().name(),
            seed: world.setup.seed as i64,
            driver: match (playback.driver, &playback.autopilot) {
                (Driver::Person, _) => "person",
                (Driver::Autopilot, Some(pilot)) => pilot.skill.name(),
                _ => "recording",
            },
            is_reproducible: state.is_built_in && state.is_all_pilots,
            frame: timeline.frame(),
            frames: timeline.length(),
            is_growing: playback.is_growing(),
            is_playing: playback.is_playing,
            is_ringing: playback.is_ringing,
            bullets: world.bullet_count() as u32,
            pool: world.campaign().rules.pool,
            shortfall: world.manager.shortfall(),
            hits: world.tally().hits,
            host_ms: playback.host_ms,
            budget_ms: milliseconds(FRAME_BUDGET),
            player: world.player_position().into(),
            keys: keys.map(Key::name).collect(),
        };
        Ok(state.into_ts()?)
    }

    /// This frame, on a handset that is on show.
    pub fn reading(&self, id: &str) -> Answer<Option<Ts<Reading>>> {
        let playback = self.playback();
        let handset = playback.handsets.get(id);
        optional(handset.and_then(|handset| {
            let shown = handset.shown.as_ref()?;
            let part = |task: Task| Part {
                label: task.label(),
                count: shown.work[task],
                ms: milliseconds(handset.profile.costs.share(shown.work, task)),
            };
            Some(Reading {
                ms: milliseconds(handset.cost()),
                parts: shown.work.tasks().map(part).collect(),
                field: shown.display.assets().field().into(),
            })
        }))
    }

    /// The run on a handset, as far as it has been costed.
    pub fn summary(&self, id: &str) -> Answer<Option<Ts<Summary>>> {
        let playback = self.playback();
        let handset = playback.handsets.get(id);
        optional(handset.and_then(|it| it.profiler.as_ref().map(Summary::from)))
    }

    /// Each frame's estimate on a handset in milliseconds, from frame 1.
    pub fn costs(&self, id: &str) -> Vec<f64> {
        let playback = self.playback();
        let handset = playback.handsets.get(id);
        let profiler = handset.and_then(|it| it.profiler.as_ref());
        let costs = profiler.into_iter().flat_map(Profiler::costs);
        costs.map(milliseconds).collect()
    }

    /// The code that a handset gives one of its keys.
    #[wasm_bindgen(js_name = keyCode)]
    pub fn key_code(&self, id: &str, key: &str) -> Option<i32> {
        let codes = self.playback().handsets.get(id)?.profile.key_codes;
        Some(codes.of(Key::named(key)?))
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

fn optional<T: Serialize + Tsify>(value: Option<T>) -> Answer<Option<Ts<T>>> {
    Ok(value.map(|it| it.into_ts()).transpose()?)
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

impl From<&Profiler<Run>> for Summary {
    fn from(profiler: &Profiler<Run>) -> Self {
        let summary = profiler.summary();
        let heap = summary.heap;
        Self {
            frames: summary.frames,
            over_budget: summary.over_budget,
            peak_ms: milliseconds(summary.peak),
            p95_ms: milliseconds(summary.p95),
            peak_bullets: summary.peak_objects,
            worst_frame: summary.worst_frame,
            largest_cost: summary.largest_cost(profiler.profile()).label(),
            memory_kb: heap.kilobytes(),
            memory: Memory {
                framebuffer: heap.framebuffer,
                art: heap.art,
                pools: heap.pools,
                stages: heap.stages,
            },
        }
    }
}

impl From<world::Hitbox> for Hitbox {
    fn from(hitbox: world::Hitbox) -> Self {
        let shape = |kind, is_round, at: Vec2, reach: Vec2| Self {
            kind,
            is_round,
            x: number(at.x),
            y: number(at.y),
            rx: number(reach.x),
            ry: number(reach.y),
        };
        let circle = |kind, at, radius: Fixed| shape(kind, true, at, Vec2::new(radius, radius));
        let rect = |kind, Rect { min, max }| shape(kind, false, (min + max) / 2, (max - min) / 2);
        match hitbox {
            world::Hitbox::Player(at, radius) => circle("player", at, radius),
            world::Hitbox::Graze(at, radius) => circle("graze", at, radius),
            world::Hitbox::Bullet(at, radius) => circle("bullet", at, radius),
            world::Hitbox::Target(area) => rect("target", area),
            world::Hitbox::Body(area) => rect("body", area),
        }
    }
}
