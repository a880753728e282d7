//! Loading a run, and exporting it.

use std::rc::Rc;

use bench::Timeline;
use cldc::Named;
use formats::{read_campaign_under, read_replay, write_replay};
use game::{Campaign, Difficulty, Replay, Run, Setup, Skill};
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pilot_run::PilotRun;
use super::{State, open_pack};
use crate::built_in::built_in_campaign;
use crate::web::workshop::controls::Workshop;
use crate::web::workshop::job::Job;
use crate::web::workshop::readings::Answer;

/// A stage or an attack.
#[derive(Serialize, Tsify)]
pub struct Scene {
    id: String,
    name: String,
    kind: &'static str,
}

impl State {
    /// The one on offer. The game's own is compiled in, and any other is read again.
    fn campaign(&self, difficulty: Difficulty) -> Result<Rc<Campaign>, JsError> {
        let Some(other) = &self.other_stages else {
            return Ok(built_in_campaign(difficulty));
        };
        Ok(read_campaign_under(other.rules_version, other.sources.clone(), difficulty)?.into())
    }

    pub(super) fn load(&mut self, timeline: Timeline<Run>) {
        self.playback.load(timeline);
        self.is_from_scene = false;
    }

    /// To a pilot of this skill, or else to the person.
    pub(super) fn hand_to(&mut self, skill: Option<Skill>) {
        let timeline = &self.playback.timeline;
        let is_all_pilots = skill.is_some() && timeline.frame() == 0;
        let pilot = skill.map(|skill| PilotRun::new(skill, timeline.midlet()));
        self.playback.hand_to(pilot);
        self.pilots_revision = is_all_pilots.then_some(self.playback.revision);
    }
}

#[wasm_bindgen]
impl Job {
    /// On a replay file. Throws the reason, if it cannot be read.
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: &[u8],
        #[wasm_bindgen(unchecked_param_type = "(share: number, step: string) => void")] on_progress: Function,
    ) -> Answer<Self> {
        let Replay { setup, recording } = read_replay(file)?;
        Ok(Self::of(
            Timeline::of(Run::new(setup), recording),
            on_progress,
        ))
    }

    /// Throws if the replay goes out of sync.
    pub fn verify(&self) -> Answer<()> {
        let count = self.counter(self.timeline.length());
        replay_of(&self.timeline).verify_with(|_| count())?;
        Ok(())
    }
}

#[wasm_bindgen]
impl Workshop {
    /// Offers the scenes of a pack, or with none the game's own. Throws if the pack is faulty.
    #[wasm_bindgen(js_name = offerStages)]
    pub fn offer_stages(&self, pack: Option<Vec<u8>>) -> Result<(), JsError> {
        let stages = pack.map(|it| open_pack(&it)).transpose()?;
        let campaign = stages
            .map(|it| it.1.campaign(Difficulty::Normal))
            .transpose()?;
        let state = &mut *self.0.borrow_mut();
        state.other_stages = campaign.map(Rc::new);
        state.is_campaign_linkable = true;
        Ok(())
    }

    /// Whether the scenes on offer are other than the game's own.
    #[wasm_bindgen(js_name = hasOtherStages)]
    pub fn has_other_stages(&self) -> bool {
        self.0.borrow().other_stages.is_some()
    }

    /// Each stage on offer, followed by its attacks.
    pub fn scenes(&self) -> Answer<Vec<Ts<Scene>>> {
        let other = self.0.borrow().other_stages.clone();
        let campaign = other.unwrap_or_else(|| built_in_campaign(Difficulty::Normal));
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
        let campaign = self.0.borrow().campaign(named("difficulty", difficulty)?)?;
        let setup =
            Setup::new(campaign, scene, seed as u64).ok_or_else(|| unknown("scene", scene))?;
        let setup = setup.with_rider(named("rider", rider)?);
        let skill = read_driver(driver)?;
        let state = &mut *self.0.borrow_mut();
        state.playback.handsets.reset();
        state.load(Timeline::new(Run::new(setup)));
        state.hand_to(skill);
        state.is_from_scene = true;
        Ok(())
    }

    /// Opens a replay file that a `Job` has verified, and offers its scenes.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        let state = &mut *self.0.borrow_mut();
        state.playback.handsets.reset();
        let built_in = built_in_campaign(Difficulty::Normal);
        let campaign = Rc::clone(&replay.setup.campaign);
        state.other_stages = Some(campaign).filter(|it| it.sources != built_in.sources);
        state.is_campaign_linkable = state.other_stages.is_none();
        state.load(Timeline::of(Run::new(replay.setup), replay.recording));
        Ok(())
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
        write_replay(&replay_of(&self.playback().timeline))
    }
}

fn replay_of(timeline: &Timeline<Run>) -> Replay {
    Replay {
        setup: timeline.start().world().setup.clone(),
        recording: timeline.recording().clone(),
    }
}

/// A pilot's skill, or `None` for the person.
pub(super) fn read_driver(name: &str) -> Result<Option<Skill>, JsError> {
    match name {
        "person" => Ok(None),
        _ => named("pilot", name).map(Some),
    }
}

pub(super) fn named<T: Named>(kind: &str, name: &str) -> Result<T, JsError> {
    T::named(name).ok_or_else(|| unknown(kind, name))
}

pub(super) fn unknown(kind: &str, name: &str) -> JsError {
    JsError::new(&format!("there is no {kind} “{name:.60}”"))
}
