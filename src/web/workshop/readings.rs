//! What the pages read from the playback.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::playback::Driver;
use crate::barrage::Rect;
use crate::cldc::{Named, Task, Vec2};
use crate::formats::decimal::milliseconds;
use crate::game::bench::{Hitbox, Memory, Summary, hitboxes, keys_for, paths, with_rounded_steps};
use crate::handset::Key;
use crate::web::objects::{number, object, point};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Point { x: number; y: number }
export interface PlaybackState {
  scene: string; name: string; difficulty: string; seed: bigint; driver: string;
  /** Those five are enough to make the run again. */
  is_reproducible: boolean; frame: number; frames: number; is_growing: boolean; is_playing: boolean;
  is_ringing: boolean; bullets: number; pool: number; shortfall: number; hits: number;
  host_ms: number; player: Point; keys: string[];
}
export interface Reading {
  ms: number; parts: { label: string; count: number; ms: number }[];
  field: { x: number; y: number; width: number; height: number };
}
export interface Summary {
  frames: number; over_budget: number; peak_ms: number; p95_ms: number; peak_bullets: number;
  worst_frame: number; largest_cost: string; memory_kb: number;
  memory: { framebuffer: number; art: number; pools: number; stages: number };
}
export interface Hitbox { kind: string; is_round: boolean; x: number; y: number; rx: number; ry: number }
export interface Flight { route: Point[]; hits: number; first_hit?: number }
"#;

#[wasm_bindgen]
impl Workshop {
    /// What does not depend on the handset.
    #[wasm_bindgen(unchecked_return_type = "PlaybackState")]
    pub fn state(&self) -> JsValue {
        let playback = self.0.borrow();
        let replay = playback.timeline.replay();
        let world = playback.timeline.run().world();
        let take = replay
            .recorded
            .get((world.frame() as usize).wrapping_sub(1));
        let played = take
            .filter(|_| playback.driver != Driver::Person)
            .map(|it| it.input);
        let keys = playback
            .keys
            .down()
            .chain(keys_for(played.unwrap_or_default()));
        object! {
            scene: world.setup.scene().id,
            name: world.setup.scene().name,
            difficulty: world.setup.difficulty().name(),
            seed: world.setup.seed as i64,
            driver: match playback.driver {
                Driver::Person => "person",
                Driver::Pilot(skill) => skill.name(),
                Driver::Recording => "recording",
            },
            is_reproducible: playback.is_built_in && playback.is_all_pilots,
            frame: world.frame(),
            frames: replay.frames(),
            is_growing: playback.timeline.is_growing(),
            is_playing: playback.is_playing,
            is_ringing: playback.is_ringing,
            bullets: world.bullet_count(),
            pool: world.campaign().rules.pool,
            shortfall: world.manager.shortfall(),
            hits: world.tally().hits,
            host_ms: playback.host_ms,
            player: point(world.player_position()),
            keys: keys.map(|key| JsValue::from(key.name())).collect::<Array>(),
        }
    }

    /// This frame, on a handset that is on show.
    #[wasm_bindgen(unchecked_return_type = "Reading | undefined")]
    pub fn reading(&self, id: &str) -> JsValue {
        let playback = self.0.borrow();
        let Some((handset, screen)) = playback
            .handset_set
            .get(id)
            .and_then(|it| Some((it, it.screen.as_ref()?)))
        else {
            return JsValue::UNDEFINED;
        };
        let part = |&task: &Task| {
            object! {
                label: task.label(),
                count: screen.work[task],
                ms: milliseconds(handset.profile.costs.share(screen.work, task)),
            }
        };
        let field = screen.display.view().field();
        object! {
            ms: milliseconds(handset.cost()),
            parts: Task::ALL.iter().map(part).collect::<Array>(),
            field: object! { x: field.x, y: field.y, width: field.width, height: field.height },
        }
    }

    /// The run on a handset, as far as it has been costed.
    #[wasm_bindgen(unchecked_return_type = "Summary | undefined")]
    pub fn summary(&self, id: &str) -> JsValue {
        let playback = self.0.borrow();
        let Some(profiler) = playback
            .handset_set
            .get(id)
            .and_then(|handset| handset.profiler.as_ref())
        else {
            return JsValue::UNDEFINED;
        };
        let summary @ Summary { memory, .. } = profiler.summary();
        let Memory {
            framebuffer,
            art,
            pools,
            stages,
        } = memory;
        object! {
            frames: summary.frames,
            over_budget: summary.over_budget,
            peak_ms: milliseconds(summary.peak),
            p95_ms: milliseconds(summary.p95),
            peak_bullets: summary.peak_bullets,
            worst_frame: summary.worst_frame,
            largest_cost: summary.largest_cost(profiler.profile()).label(),
            memory_kb: memory.kilobytes(),
            memory: object! { framebuffer: framebuffer, art: art, pools: pools, stages: stages },
        }
    }

    /// Each frame's estimate on a handset in milliseconds, from frame 1.
    pub fn costs(&self, id: &str) -> Vec<f64> {
        let playback = self.0.borrow();
        let profiler = playback
            .handset_set
            .get(id)
            .and_then(|handset| handset.profiler.as_ref());
        profiler
            .iter()
            .flat_map(|it| it.costs())
            .map(milliseconds)
            .collect()
    }

    /// The code that a handset gives one of its keys.
    #[wasm_bindgen(js_name = keyCode)]
    pub fn key_code(&self, id: &str, key: &str) -> Option<i32> {
        Some(
            self.0
                .borrow()
                .handset_set
                .get(id)?
                .profile
                .key_codes
                .of(Key::named(key)?),
        )
    }

    /// In the field's pixels.
    #[wasm_bindgen(unchecked_return_type = "Hitbox[]")]
    pub fn hitboxes(&self) -> Vec<JsValue> {
        hitboxes(self.0.borrow().timeline.run().world())
            .map(hitbox)
            .collect()
    }

    /// How the pilot has got on so far, if one is flying.
    #[wasm_bindgen(unchecked_return_type = "Flight | undefined")]
    pub fn flight(&self) -> JsValue {
        self.0
            .borrow()
            .timeline
            .autopilot()
            .map_or(JsValue::UNDEFINED, |autopilot| {
                object! {
                    route: autopilot.route.iter().copied().map(point).collect::<Array>(),
                    hits: autopilot.world.tally().hits,
                    first_hit: autopilot.first_hit,
                }
            })
    }

    /// How many different places the bullets are in, as they fly or with their steps rounded.
    pub fn paths(&self, is_rounded: bool) -> usize {
        let timeline = &self.0.borrow().timeline;
        match is_rounded {
            true => paths(with_rounded_steps(timeline.run()).world()),
            false => paths(timeline.run().world()),
        }
    }
}

fn hitbox(hitbox: Hitbox) -> JsValue {
    let shape = |kind: &str, is_round: bool, at: Vec2, reach: Vec2| {
        object! {
            kind: kind,
            is_round: is_round,
            x: number(at.x),
            y: number(at.y),
            rx: number(reach.x),
            ry: number(reach.y),
        }
    };
    let circle = |kind, at, radius| shape(kind, true, at, Vec2::new(radius, radius));
    let rect = |kind, Rect { min, max }| shape(kind, false, (min + max) / 2, (max - min) / 2);
    match hitbox {
        Hitbox::Player(at, radius) => circle("player", at, radius),
        Hitbox::Graze(at, radius) => circle("graze", at, radius),
        Hitbox::Bullet(at, radius) => circle("bullet", at, radius),
        Hitbox::Target(area) => rect("target", area),
        Hitbox::Body(area) => rect("body", area),
    }
}
