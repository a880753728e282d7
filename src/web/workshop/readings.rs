//! What the pages read from the playback. Their TypeScript types are made from these structs.

use bench::Profiler;
use cldc::{Named, Task};
use formats::decimal::milliseconds;
use handset::{FRAME_BUDGET, Key, Midlet};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::playback::{Autopilot, Driver};
use super::subject::keys_for;

pub(super) type Answer<T> = Result<T, JsError>;

/// What does not depend on the handset.
#[derive(Serialize, Tsify)]
pub struct PlaybackState {
    driver: &'static str,
    frame: u32,
    frames: u32,
    is_growing: bool,
    is_playing: bool,
    is_ringing: bool,
    host_ms: f64,
    budget_ms: f64,
    keys: Vec<&'static str>,
}

/// One frame on one handset.
#[derive(Serialize, Tsify)]
pub struct Reading {
    ms: f64,
    parts: Vec<Part>,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    label: &'static str,
    count: u32,
    ms: f64,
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
    /// The handset has stopped the run, after these frames.
    #[tsify(type = "Failure | undefined")]
    failure: Option<Failure>,
}

#[derive(Serialize, Tsify)]
pub struct Failure {
    kind: &'static str,
    message: String,
}

/// In bytes.
#[derive(Serialize, Tsify)]
pub struct Memory {
    framebuffer: usize,
    art: usize,
    pools: usize,
    stages: usize,
}

#[wasm_bindgen]
impl Workshop {
    /// What does not depend on the handset.
    pub fn state(&self) -> Answer<Ts<PlaybackState>> {
        let playback = self.playback();
        let timeline = &playback.timeline;
        let last_frame = timeline.frame().wrapping_sub(1);
        let played = timeline.recording().input_after(last_frame);
        let played = played.filter(|_| playback.driver != Driver::Person);
        let played_keys = keys_for(played.unwrap_or_default());
        let keys = playback.keys.down().chain(played_keys);
        let state = PlaybackState {
            driver: match (playback.driver, &playback.autopilot) {
                (Driver::Person, _) => "person",
                (Driver::Autopilot, Some(pilot)) => pilot.name(),
                _ => "recording",
            },
            frame: timeline.frame(),
            frames: timeline.length(),
            is_growing: playback.is_growing(),
            is_playing: playback.is_playing,
            is_ringing: playback.is_ringing,
            host_ms: playback.host_ms,
            budget_ms: milliseconds(FRAME_BUDGET),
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
}

pub(super) fn optional<T: Serialize + Tsify>(value: Option<T>) -> Answer<Option<Ts<T>>> {
    Ok(value.map(|it| it.into_ts()).transpose()?)
}

impl<M: Midlet> From<&Profiler<M>> for Summary {
    fn from(profiler: &Profiler<M>) -> Self {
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
            failure: profiler.failure().map(|it| Failure {
                kind: it.kind.name(),
                message: it.message.clone(),
            }),
        }
    }
}
