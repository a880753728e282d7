//! The proving ground: one pattern, as the only attack of a campaign of its own.

#[cfg(any(test, target_arch = "wasm32"))]
mod in_place;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use barrage::Shortage;
use barrage::bulletml::Script;
use cldc::{FRAMES_PER_SECOND, Frames, Vec2};
use formats::{CampaignError, Error, read_any_pattern, read_campaign};
use game::campaign::{CampaignFile, RULES};
use game::world::FIELD;
use game::{Difficulty, Input, Setup, World};

#[cfg(target_arch = "wasm32")]
pub(crate) use in_place::{in_place_of, original_of};

const SCENE: &str = "lab-pattern";
const SCRIPT: &str = "1-lab/pattern.xml";
const STAGE: &str = r#"
name = "Proving Ground"
verse = "One pattern, and nothing to lose"
scenery = "river"
power = 1
armed = false

[[act]]
boss = "Ding"
figure = "ding"
size = [20, 20]
attacks = ["pattern"]
"#;

/// BulletML is played this long at once, so that one which never waits is refused like any other
/// faulty file.
const TRIAL: Frames = 4 * FRAMES_PER_SECOND;

/// How a pattern is to be played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PatternOptions {
    pub difficulty: Difficulty,
    /// BulletML's `$rank`, from 0 to 1.
    pub rank: f64,
    pub seed: u64,
    /// Where the player starts, if not in the default place.
    pub start: Option<Vec2>,
}

impl Default for PatternOptions {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            rank: 0.5,
            seed: Setup::DEFAULT_SEED,
            start: None,
        }
    }
}

/// A trainer's run against the pattern in `text`, with a player who does not shoot. It is built
/// from sources like any campaign, so its replay stands alone.
pub(crate) fn pattern_setup(text: &str, options: PatternOptions) -> Result<Setup, Error> {
    // Read alone first, for an error that has its place in `text`.
    let is_script = read_any_pattern(text, options.difficulty)?.script.is_some();
    let campaign = read_campaign(sources(text, is_script, options), options.difficulty);
    let campaign =
        campaign.map_err(|error: CampaignError| Error::at(text, 0, error.to_string()))?;
    let setup = Setup::new(Rc::new(campaign), SCENE, options.seed);
    let setup = setup.expect("the stage has this attack").as_trainer();
    if is_script {
        let mut world = World::new(setup.clone());
        for _ in 0..TRIAL {
            world.tick(Input::default());
        }
        script_overrun(&world).map_or(Ok(()), Err)?;
    }
    Ok(setup)
}

/// Where the BulletML of a proving ground did too much in one step, if it has been stopped for it.
pub(crate) fn script_overrun(world: &World) -> Option<Error> {
    let (Shortage::Time, offset) = world.manager.last_shortage()? else {
        return None;
    };
    let (_, text) = world.campaign().sources.iter().find(|it| it.0 == SCRIPT)?;
    let cause = format!(
        "a step needs more than the limit of {} operations; is a <wait> missing?",
        Script::MAX_OPS_A_STEP
    );
    Some(Error::at(text, offset as usize, cause))
}

fn sources(text: &str, is_script: bool, options: PatternOptions) -> Vec<CampaignFile> {
    let start = options.start.map(|it| FIELD.nearest(it));
    let start = start.map(|it| format!("start = [{}, {}]", it.x, it.y));
    let stage = start.unwrap_or_default() + STAGE;
    let mut sources: Vec<CampaignFile> = vec![
        ("rules".into(), RULES.into()),
        ("1-lab/stage".into(), stage.into()),
        ("1-lab/enemies".into(), "".into()),
    ];
    let mut attack = text.to_owned();
    if is_script {
        let rank = options.rank;
        sources.push((SCRIPT.into(), attack.into()));
        attack = format!("name = \"BulletML\"\nbulletml = \"pattern\"\nrank = {rank}\n");
    }
    sources.push(("1-lab/pattern".into(), attack.into()));
    sources
}
