//! Loading a run, and exporting it.

use bench::Timeline;
use cldc::{FRAMES_PER_SECOND, Frames, Named, Vec2};
use formats::decimal::fixed;
use formats::{read_replay, write_replay};
use game::{Difficulty, Input, Replay, Run, Setup, Skill, World};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::State;
use super::pilot_run::PilotRun;
use crate::built_in::built_in_campaign;
use crate::pattern_run::{PatternOptions, pattern_setup, script_overrun};
use crate::web::fault::fault;
use crate::web::workshop::controls::Workshop;
use crate::web::workshop::readings::Answer;

/// A stage or an attack.
#[derive(Serialize, Tsify)]
pub struct Scene {
    id: String,
    name: String,
    kind: &'static str,
}

impl State {
    fn load(&mut self, timeline: Timeline<Run>) {
        self.playback.load(timeline);
        self.is_built_in = false;
        self.is_all_pilots = false;
    }

    /// To a pilot of this skill, or else to the person.
    fn hand_to(&mut self, skill: Option<Skill>) {
        let timeline = &self.playback.timeline;
        self.is_all_pilots = skill.is_some() && timeline.frame() == 0;
        let pilot = skill.map(|skill| PilotRun::new(skill, timeline.midlet()));
        self.playback.hand_to(pilot);
    }
}

#[wasm_bindgen]
impl Workshop {
    /// Each stage followed by its attacks.
    pub fn scenes(&self) -> Answer<Vec<Ts<Scene>>> {
        let campaign = built_in_campaign(Difficulty::Normal);
        let scenes = campaign.scenes().map(|it| Scene {
            id: it.id.into(),
            name: it.name.into(),
            kind: it.kind().name(),
        });
        scenes.map(|it| Ok(it.into_ts()?)).collect()
    }

    /// Starts a scene, or throws if there is none such. `driver` is `person` or a pilot's skill.
    #[wasm_bindgen(js_name = loadScene)]
    pub fn load_scene(
        &self,
        scene: &str,
        difficulty: &str,
        rider: &str,
        seed: i64,
        driver: &str,
    ) -> Result<(), JsError> {
        let campaign = built_in_campaign(named("difficulty", difficulty)?);
        let setup =
            Setup::new(campaign, scene, seed as u64).ok_or_else(|| unknown("scene", scene))?;
        let setup = setup.with_rider(named("rider", rider)?);
        let skill = read_driver(driver)?;
        let state = &mut *self.0.borrow_mut();
        state.playback.handsets.reset();
        state.load(Timeline::new(Run::new(setup)));
        state.hand_to(skill);
        state.is_built_in = true;
        Ok(())
    }

    /// Opens a replay file, or throws the reason why not.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        replay.verify()?;
        let state = &mut *self.0.borrow_mut();
        state.playback.handsets.reset();
        state.load(Timeline::of(Run::new(replay.setup), replay.recording));
        Ok(())
    }

    /// Plays barrage TOML or BulletML over and over, with the player starting at `x`, `y`. Throws
    /// a fault, and leaves the last pattern playing, if `text` is faulty.
    #[wasm_bindgen(js_name = loadPattern)]
    pub fn load_pattern(
        &self,
        text: &str,
        difficulty: &str,
        rank: f64,
        x: f64,
        y: f64,
        driver: &str,
    ) -> Result<(), JsValue> {
        let options = PatternOptions {
            difficulty: named("difficulty", difficulty)?,
            rank,
            start: Some(Vec2::new(fixed(x), fixed(y))),
            ..PatternOptions::default()
        };
        let setup = pattern_setup(text, options).map_err(fault)?;
        let skill = read_driver(driver)?;
        // A person needs a moment to get ready. Anyone else has come to see the bullets.
        let start = skill.map_or(0, |_| silence(&setup));
        let state = &mut *self.0.borrow_mut();
        state.load(Timeline::new(Run::new(setup)));
        state.hand_to(skill);
        state.playback.loops_to = Some(start);
        state.playback.wind_to(start);
        Ok(())
    }

    /// A fault, if the pattern has been stopped for doing too much in a step.
    #[wasm_bindgen(js_name = scriptOverrun, unchecked_return_type = "Error | undefined")]
    pub fn script_overrun(&self) -> JsValue {
        let playback = self.playback();
        let furthest = playback.autopilot.as_ref().map(|pilot| &pilot.world);
        let world = furthest.unwrap_or(playback.timeline.midlet().world());
        script_overrun(world).map_or(JsValue::UNDEFINED, fault)
    }

    /// Lets another driver take over from this frame.
    #[wasm_bindgen(js_name = handTo)]
    pub fn hand_to(&self, driver: &str) -> Result<(), JsError> {
        self.0.borrow_mut().hand_to(read_driver(driver)?);
        Ok(())
    }

    /// The run as a file, as far as it has been recorded.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self) -> Vec<u8> {
        let timeline = &self.playback().timeline;
        write_replay(&Replay {
            setup: timeline.start().world().setup.clone(),
            recording: timeline.recording().clone(),
        })
    }
}

/// The frames before the first bullet, if there is one within the first few seconds.
fn silence(setup: &Setup) -> Frames {
    let mut world = World::new(setup.clone());
    let fires = |_: &Frames| {
        world.tick(Input::default());
        world.fired() > 0
    };
    (0..4 * FRAMES_PER_SECOND).find(fires).unwrap_or(0)
}

/// A pilot's skill, or `None` for the person.
fn read_driver(name: &str) -> Result<Option<Skill>, JsError> {
    match name {
        "person" => Ok(None),
        _ => named("pilot", name).map(Some),
    }
}

fn named<T: Named>(kind: &str, name: &str) -> Result<T, JsError> {
    T::named(name).ok_or_else(|| unknown(kind, name))
}

fn unknown(kind: &str, name: &str) -> JsError {
    JsError::new(&format!("there is no {kind} “{name:.60}”"))
}
