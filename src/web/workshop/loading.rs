//! Loading a run, and exporting it.

use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::playback::Driver;
use crate::cldc::{FRAMES_PER_SECOND, Frames, Named, Vec2};
use crate::formats::decimal::fixed;
use crate::formats::{
    Gif, PatternOptions, built_in_campaign, pattern_setup, read_replay, script_overrun,
    write_replay,
};
use crate::game::bench::Timeline;
use crate::game::{Difficulty, Display, Input, Setup, Skill, World};
use crate::web::objects::object;

const GIF_FRAMES: Frames = 4 * FRAMES_PER_SECOND;

#[wasm_bindgen]
impl Workshop {
    /// Each stage followed by its attacks.
    #[wasm_bindgen(unchecked_return_type = "{ id: string; name: string; kind: string }[]")]
    pub fn scenes(&self) -> Vec<JsValue> {
        let campaign = built_in_campaign(Difficulty::Normal);
        let scenes = campaign.scenes();
        scenes
            .map(|it| object! { id: it.id, name: it.name, kind: it.kind().name() })
            .collect()
    }

    /// Starts a scene, or throws if there is none such. `driver` is `person` or a pilot's skill.
    #[wasm_bindgen(js_name = loadScene)]
    pub fn load_scene(
        &self,
        scene: &str,
        difficulty: &str,
        seed: i64,
        driver: &str,
    ) -> Result<(), JsError> {
        let campaign = built_in_campaign(named("difficulty", difficulty)?);
        let setup =
            Setup::new(campaign, scene, seed as u64).ok_or_else(|| unknown("scene", scene))?;
        let playback = &mut *self.0.borrow_mut();
        let driver = read_driver(driver)?;
        playback.handset_set.reset_profilers();
        playback.load(Timeline::new(setup), driver);
        playback.is_built_in = true;
        Ok(())
    }

    /// Opens a replay file, or throws the reason why not.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        replay.verify()?;
        let playback = &mut *self.0.borrow_mut();
        playback.handset_set.reset_profilers();
        playback.load(Timeline::of(replay), Driver::Recording);
        Ok(())
    }

    /// Plays barrage TOML or BulletML over and over, with the player starting at `x`, `y`. Throws
    /// `line:column: cause`, and leaves the last pattern playing, if `text` is faulty.
    #[wasm_bindgen(js_name = loadPattern)]
    pub fn load_pattern(
        &self,
        text: &str,
        difficulty: &str,
        rank: f64,
        x: f64,
        y: f64,
        driver: &str,
    ) -> Result<(), JsError> {
        let options = PatternOptions {
            difficulty: named("difficulty", difficulty)?,
            rank,
            start: Some(Vec2::new(fixed(x), fixed(y))),
            ..PatternOptions::default()
        };
        let setup = pattern_setup(text, options)?;
        let driver = read_driver(driver)?;
        let playback = &mut *self.0.borrow_mut();
        // A person needs a moment to get ready. Anyone else has come to see the bullets.
        let start = if driver == Driver::Person {
            0
        } else {
            silence(&setup)
        };
        playback.load(Timeline::new(setup), driver);
        playback.loops_to = Some(start);
        playback.wind_to(start);
        Ok(())
    }

    /// `line:column: cause`, if the pattern has been stopped for doing too much in a step.
    pub fn script_overrun(&self) -> Option<String> {
        let timeline = &self.0.borrow().timeline;
        let world = timeline
            .autopilot()
            .map_or(timeline.run().world(), |autopilot| &autopilot.world);
        script_overrun(world).map(|error| error.to_string())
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
        write_replay(self.0.borrow().timeline.replay())
    }

    /// The seconds around this frame, on the main handset.
    pub fn gif(&self) -> Option<Vec<u8>> {
        let playback = &mut *self.0.borrow_mut();
        let mut display = Display::new(&playback.handset_set.main()?.profile);
        let mut gif = Gif::new(display.panel(), 1);
        let here = playback.timeline.frame();
        let timeline = &mut playback.timeline;
        let last = (here + GIF_FRAMES / 2)
            .max(GIF_FRAMES)
            .min(timeline.replay().frames());
        for frame in last.saturating_sub(GIF_FRAMES - 1)..=last {
            timeline.wind_to(frame);
            display.paint(timeline.run());
            gif.add(display.panel());
        }
        timeline.wind_to(here);
        Some(gif.finish())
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

fn read_driver(name: &str) -> Result<Driver, JsError> {
    match name {
        "person" => Ok(Driver::Person),
        _ => named::<Skill>("pilot", name).map(Driver::Pilot),
    }
}

fn named<T: Named>(kind: &str, name: &str) -> Result<T, JsError> {
    T::named(name).ok_or_else(|| unknown(kind, name))
}

fn unknown(kind: &str, name: &str) -> JsError {
    JsError::new(&format!("there is no {kind} “{name:.60}”"))
}
