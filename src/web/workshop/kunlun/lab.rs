//! Running the Lab's drafts: a pattern, or a part of some stages.

use std::rc::Rc;

use bench::Timeline;
use cldc::{FRAMES_PER_SECOND, Frames, Vec2};
use formats::Stages;
use formats::decimal::fixed;
use game::campaign::Span;
use game::{Campaign, Input, Run, Setup, Skill, World};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::State;
use super::loading::{named, read_driver, unknown};
use super::packs::Listing;
use super::pilot_run::PilotRun;
use crate::pattern_run::{PatternOptions, in_place_of, original_of, pattern_setup, script_overrun};
use crate::web::fault::fault;
use crate::web::workshop::controls::Workshop;
use crate::web::workshop::readings::{Answer, optional};

/// As long as a bullet lasts, unless it is told otherwise.
const OVERTIME: Frames = 60 * FRAMES_PER_SECOND;

/// The Lab's fields.
#[derive(Deserialize, Tsify)]
pub struct Choices {
    difficulty: String,
    rank: f64,
    /// Where the player starts on the proving ground.
    x: f64,
    y: f64,
    /// `person`, or a pilot's skill.
    driver: String,
    /// The pilot is also to try a lone attack for longer than it lasts.
    tries_overtime: bool,
}

/// Somewhere that a draft can be played from.
#[derive(Serialize, Tsify)]
pub struct StartingPoint {
    id: String,
    /// Its stage's name.
    stage: String,
    label: String,
}

impl State {
    /// Plays it over and over.
    fn try_out(&mut self, setup: Setup, choices: &Choices) -> Result<(), JsError> {
        let skill = read_driver(&choices.driver)?;
        // The expert plays for lives, as on the Bench, so that the two show the same frames.
        let setup = if skill == Some(Skill::Expert) {
            setup
        } else {
            setup.as_trainer()
        };
        // A person needs a moment to get ready. Anyone else has come to see the bullets.
        let is_attack = matches!(setup.span, Span::Attack { .. });
        let start = skill.filter(|_| is_attack).map_or(0, |_| silence(&setup));
        let overtime = skill
            .filter(|_| is_attack && choices.tries_overtime)
            .map(|skill| {
                let campaign = Campaign::clone(&setup.campaign)
                    .with_overtime(OVERTIME)
                    .into();
                Box::new(PilotRun::new(
                    skill,
                    &Run::new(Setup {
                        campaign,
                        ..setup.clone()
                    }),
                ))
            });
        let is_range = |world: &World| !world.stage().is_armed;
        let run = Run::new(setup);
        if !is_range(run.world()) || !is_range(self.playback.timeline.start().world()) {
            self.playback.handsets.reset();
        }
        self.load(Timeline::new(run));
        self.hand_to(skill);
        if let Some(pilot) = &mut self.playback.autopilot {
            pilot.overtime = overtime;
        }
        self.playback.loops_to = Some(start);
        self.playback.wind_to(start);
        Ok(())
    }
}

/// The game's own attack that a pattern is a draft of, if it is of any.
#[wasm_bindgen(js_name = originalOf)]
pub fn original_of_pattern(file_name: &str, text: &str) -> Answer<Option<Ts<StartingPoint>>> {
    optional(original_of(file_name, text).map(|it| StartingPoint {
        id: it.id,
        stage: it.stage,
        label: it.name,
    }))
}

#[wasm_bindgen]
impl Workshop {
    /// Plays barrage TOML or BulletML on the proving ground, or in place of the game's attack
    /// `original`. Throws a fault, and leaves the last one playing, if `text` is faulty.
    #[wasm_bindgen(js_name = loadPattern)]
    pub fn load_pattern(
        &self,
        text: &str,
        original: Option<String>,
        choices: Ts<Choices>,
    ) -> Result<(), JsValue> {
        let choices = choices.to_rust().map_err(JsError::from)?;
        let options = PatternOptions {
            difficulty: named("difficulty", &choices.difficulty)?,
            rank: choices.rank,
            start: Some(Vec2::new(fixed(choices.x), fixed(choices.y))),
            ..PatternOptions::default()
        };
        let setup = match original {
            Some(id) => in_place_of(&id, text, options.difficulty),
            None => pattern_setup(text, options),
        };
        Ok(self
            .0
            .borrow_mut()
            .try_out(setup.map_err(fault)?, &choices)?)
    }

    /// Plays stages from the starting point `id`, or from the first if they have none such. Returns
    /// all that they have.
    #[wasm_bindgen(js_name = loadDraft)]
    pub fn load_draft(
        &self,
        listing: Ts<Listing>,
        id: &str,
        choices: Ts<Choices>,
    ) -> Answer<Vec<Ts<StartingPoint>>> {
        let choices = choices.to_rust()?;
        let difficulty = named("difficulty", &choices.difficulty)?;
        let stages = Stages::check_at(&listing.to_rust()?.0, &[difficulty]);
        let campaign = stages.campaign(difficulty)?;
        let points = starting_points(&campaign, &stages);
        let (_, scene, wave) = points.iter().find(|it| it.0.id == id).unwrap_or(&points[0]);
        let campaign = match *wave {
            Some((stage, act, frame)) => campaign.clone().beginning_at(stage, act, frame),
            None => campaign.clone(),
        };
        let setup = Setup::new(Rc::new(campaign), scene, Setup::DEFAULT_SEED);
        self.0
            .borrow_mut()
            .try_out(setup.ok_or_else(|| unknown("scene", scene))?, &choices)?;
        points.into_iter().map(|it| Ok(it.0.into_ts()?)).collect()
    }

    /// A fault, if the pattern has been stopped for doing too much in a step.
    #[wasm_bindgen(js_name = scriptOverrun, unchecked_return_type = "Error | undefined")]
    pub fn script_overrun(&self) -> JsValue {
        let playback = self.playback();
        let furthest = playback.autopilot.as_ref().map(|pilot| &pilot.world);
        let world = furthest.unwrap_or(playback.timeline.midlet().world());
        script_overrun(world).map_or(JsValue::UNDEFINED, fault)
    }
}

/// A wave's stage, act and frame.
type WavePlace = (usize, usize, Frames);

/// In the order of play, each with its scene.
fn starting_points<'a>(
    campaign: &'a Campaign,
    stages: &Stages,
) -> Vec<(StartingPoint, &'a str, Option<WavePlace>)> {
    let mut points = Vec::new();
    for (index, (stage, acts)) in campaign.stages.iter().zip(&stages.waves).enumerate() {
        let mut add = |id: String, label: String, scene: &'a str, wave| {
            let stage = stage.name.clone();
            points.push((StartingPoint { id, stage, label }, scene, wave));
        };
        add(stage.id.clone(), "The whole stage".into(), &stage.id, None);
        let mut numbers = 1..;
        for (act, waves) in acts.iter().enumerate() {
            for (wave, number) in waves.iter().zip(&mut numbers) {
                let label = format!("Wave {number}: {}", wave.enemy);
                add(
                    format!("{}/{number}", stage.id),
                    label,
                    &stage.id,
                    Some((index, act, wave.at)),
                );
            }
            let Some(boss) = stage.acts[act].boss() else {
                continue;
            };
            for attack in &boss.attacks {
                add(
                    attack.id.clone(),
                    format!("{}: {}", boss.name, attack.name),
                    &attack.id,
                    None,
                );
            }
        }
    }
    points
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
