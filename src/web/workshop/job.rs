//! Long work on a recorded run, for the Bench to do in a worker.

use std::cell::Cell;

use bench::{Handset, Timeline};
use cldc::Frames;
use formats::read_profile;
use handset::Overrides;
use js_sys::{Date, Function};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::handsets::Levers;
use super::readings::Answer;
use super::subject::Subject;
use super::summary::Summary;
use crate::reports::capture::Camera;
use crate::reports::frame_table;

const MS_PER_REPORT: f64 = 100.0;

/// A handset to work on.
#[derive(Deserialize, Tsify)]
pub struct Listed {
    id: String,
    name: String,
    text: String,
}

/// Each subject has its own way to make one.
#[wasm_bindgen]
pub struct Job {
    pub(super) timeline: Timeline<Subject>,
    on_progress: Function,
    reported_at: Cell<f64>,
}

impl Job {
    /// `on_progress` is told the share that is done, and of what step if there are several.
    pub(super) fn of(timeline: Timeline<Subject>, on_progress: Function) -> Self {
        Self {
            timeline,
            on_progress,
            reported_at: Cell::new(0.0),
        }
    }

    /// Returns the function to call as each of `total` frames is done.
    pub(super) fn counter(&self, total: Frames) -> impl Fn() {
        let done = Cell::new(0);
        move || {
            done.update(|it| it + 1);
            self.report(done.get(), total as usize, String::new);
        }
    }

    fn report(&self, done: usize, total: usize, step: impl FnOnce() -> String) {
        let now = Date::now();
        if (now - self.reported_at.get()).abs() >= MS_PER_REPORT {
            self.reported_at.set(now);
            let share = (done as f64 / total as f64).min(1.0);
            _ = self
                .on_progress
                .call2(&JsValue::NULL, &share.into(), &step().into());
        }
    }
}

#[wasm_bindgen]
impl Job {
    /// The run on each handset, or if it `is_fit` with the richest port that fits each.
    pub fn sweep(
        &self,
        listed: Vec<Ts<Listed>>,
        levers: Ts<Levers>,
        is_fit: bool,
    ) -> Answer<Vec<Ts<Summary>>> {
        let handsets = read_handsets(&listed, &levers)?;
        let frames = self.timeline.length() as usize;
        let mut done = 0;
        let findings = if is_fit {
            let mut last_port = None;
            bench::fit(&self.timeline, &handsets, |port, tried_on, count| {
                done = count
                    + if last_port.replace(port) == Some(port) {
                        done
                    } else {
                        0
                    };
                let step = || port.to_string();
                self.report(done, frames * tried_on, step);
            })
        } else {
            bench::sweep(&self.timeline, handsets, |count| {
                done += count;
                self.report(done, frames * listed.len(), String::new);
            })
        };
        findings
            .iter()
            .map(|it| Ok(Summary::from(it).into_ts()?))
            .collect()
    }

    /// As `kunlun sweep --csv` writes it.
    #[wasm_bindgen(js_name = frameTable)]
    pub fn frame_table(&self, listed: Ts<Listed>, levers: Ts<Levers>) -> Answer<Vec<u8>> {
        let handsets = read_handsets(&[listed], &levers)?;
        Ok(frame_table::write(
            &self.timeline,
            &handsets,
            self.counter(self.timeline.length()),
        )?)
    }

    /// From the `first` frame to the `last`.
    pub fn gif(
        &self,
        listed: Ts<Listed>,
        levers: Ts<Levers>,
        shows_overdraw: bool,
        first: Frames,
        last: Frames,
    ) -> Answer<Vec<u8>> {
        let (_, profile) = &read_handsets(&[listed], &levers)?[0];
        let mut camera = Camera::new(&self.timeline, profile, shows_overdraw);
        Ok(camera.gif(first..=last, 1, self.counter(2 * last - first)))
    }
}

fn read_handsets(listed: &[Ts<Listed>], levers: &Ts<Levers>) -> Answer<Vec<Handset>> {
    let overrides = Overrides::from(levers.to_rust()?);
    let read = |listed: &Ts<Listed>| {
        let Listed { id, name, text } = listed.to_rust()?;
        let mut profile = read_profile(&text)?.with(overrides);
        profile.name = name;
        Ok((id, profile))
    };
    listed.iter().map(read).collect()
}
