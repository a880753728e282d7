//! What the pages read from the playback. Their TypeScript types are made from these structs.

use bench::Profiler;
use cldc::{CostOwner, Named, Task};
use formats::decimal::milliseconds;
use handset::{FRAME_BUDGET, Key, Memory};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::playback::{Autopilot, Driver};
use super::subject::{Subject, keys_for};
use super::summary::Summary;

pub(super) type Answer<T> = Result<T, JsError>;

/// What does not depend on the handset.
#[derive(Serialize, Tsify)]
pub struct PlaybackState {
    driver: &'static str,
    frame: u32,
    frames: u32,
    revision: u32,
    can_undo: bool,
    is_growing: bool,
    is_winding: bool,
    is_working_ahead: bool,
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
    tasks: Vec<Part>,
    owners: Vec<Part>,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    label: &'static str,
    /// A count of work, or an owner's kilobytes.
    amount: u32,
    ms: f64,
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
            revision: playback.revision,
            can_undo: playback.can_undo(),
            is_growing: playback.is_growing(),
            is_winding: playback.is_winding(),
            is_working_ahead: playback.is_working_ahead,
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
            let costs = handset.profile.costs;
            let totals = shown.work.totals();
            let task = |task: Task| Part {
                label: task.label(),
                amount: totals.counts[task as usize],
                ms: milliseconds(costs.share(&totals, task)),
            };
            let owner = |&owner: &CostOwner| Part {
                label: owner.name(),
                amount: shown.memory.of_owner(owner).div_ceil(1024),
                ms: milliseconds(costs.price(&shown.work.totals_of(owner))),
            };
            let owners = CostOwner::ALL.iter().map(owner);
            Some(Reading {
                ms: milliseconds(handset.cost()),
                tasks: totals.tasks().map(task).collect(),
                owners: owners.filter(|it| it.amount > 0 || it.ms > 0.0).collect(),
            })
        }))
    }

    /// The run on a handset, as far as it has been costed.
    pub fn summary(&self, id: &str) -> Answer<Option<Ts<Summary>>> {
        optional(self.with_profiler(id, |it| Summary::from(&it.finding(id.into()))))
    }

    /// Each frame's estimate on a handset in milliseconds, from frame 1.
    pub fn costs(&self, id: &str) -> Vec<f64> {
        self.with_profiler(id, |it| it.costs().map(milliseconds).collect())
            .unwrap_or_default()
    }

    /// Each frame at which the memory changes on a handset, followed by its kilobytes from then on.
    #[wasm_bindgen(js_name = memorySteps)]
    pub fn memory_steps(&self, id: &str) -> Vec<u32> {
        let step = |(frame, memory): &(u32, Memory)| [*frame, memory.kilobytes()];
        self.with_profiler(id, |it| {
            it.memory().changes().iter().flat_map(step).collect()
        })
        .unwrap_or_default()
    }

    /// The code that a handset gives one of its keys.
    #[wasm_bindgen(js_name = keyCode)]
    pub fn key_code(&self, id: &str, key: &str) -> Option<i32> {
        let codes = self.playback().handsets.get(id)?.profile.key_codes;
        Some(codes.of(Key::named(key)?))
    }
}

impl Workshop {
    fn with_profiler<T>(&self, id: &str, read: impl FnOnce(&Profiler<Subject>) -> T) -> Option<T> {
        self.playback()
            .handsets
            .get(id)?
            .profiler
            .as_ref()
            .map(read)
    }
}

pub(super) fn optional<T: Serialize + Tsify>(value: Option<T>) -> Answer<Option<Ts<T>>> {
    Ok(value.map(|it| it.into_ts()).transpose()?)
}
