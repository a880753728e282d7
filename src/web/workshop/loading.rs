//! Putting a run on the deck, and taking it away.

use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::deck::Driver;
use crate::cldc::{FRAMES_PER_SECOND, Frames, Named, Vec2};
use crate::formats::decimal::fixed;
use crate::formats::{
    Gif, Proving, built_in_campaign, proving_ground, read_replay, runaway, write_replay,
};
use crate::game::bench::Reel;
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
        let (deck, driver) = (&mut *self.0.borrow_mut(), read_driver(driver)?);
        deck.rack.close_ledgers();
        deck.load(Reel::new(setup), driver);
        deck.is_built_in = true;
        Ok(())
    }

    /// Opens a replay file, or throws the reason why not.
    #[wasm_bindgen(js_name = loadReplay)]
    pub fn load_replay(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        replay.verify()?;
        let deck = &mut *self.0.borrow_mut();
        deck.rack.close_ledgers();
        deck.load(Reel::of(replay), Driver::Recording);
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
        let options = Proving {
            difficulty: named("difficulty", difficulty)?,
            rank,
            start: Some(Vec2::new(fixed(x), fixed(y))),
            ..Proving::default()
        };
        let (setup, driver) = (proving_ground(text, options)?, read_driver(driver)?);
        let deck = &mut *self.0.borrow_mut();
        // A person needs a moment to get ready. Anyone else has come to see the bullets.
        let start = if driver == Driver::Person {
            0
        } else {
            silence(&setup)
        };
        deck.load(Reel::new(setup), driver);
        deck.loops_to = Some(start);
        deck.wind_to(start);
        Ok(())
    }

    /// `line:column: cause`, if the pattern has been stopped for doing too much in a step.
    pub fn runaway(&self) -> Option<String> {
        let reel = &self.0.borrow().reel;
        let world = reel
            .scout()
            .map_or(reel.run().world(), |scout| &scout.world);
        runaway(world).map(|error| error.to_string())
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
        write_replay(self.0.borrow().reel.replay())
    }

    /// The seconds around this frame, on the main handset.
    pub fn gif(&self) -> Option<Vec<u8>> {
        let deck = &mut *self.0.borrow_mut();
        let mut display = Display::new(&deck.rack.main()?.profile);
        let mut gif = Gif::new(display.panel(), 1);
        let (here, reel) = (deck.reel.frame(), &mut deck.reel);
        let last = (here + GIF_FRAMES / 2)
            .max(GIF_FRAMES)
            .min(reel.replay().frames());
        for frame in last.saturating_sub(GIF_FRAMES - 1)..=last {
            reel.wind_to(frame);
            display.paint(reel.run());
            gif.add(display.panel());
        }
        reel.wind_to(here);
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
