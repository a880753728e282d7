//! Arguments that several commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::{Failure, Outcome};
use super::files::{self, Source};
use crate::cldc::Named;
use crate::formats::{built_in_campaign, built_in_profile};
use crate::game::{Difficulty, Pilot, Replay, Setup, Skill};
use crate::handset::Profile;

/// Parses one of an enum's spellings, and lists them in the help.
pub(super) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::ALL.iter().map(|it| it.name()));
    names.try_map(|name| T::named(&name).ok_or("no such name"))
}

/// How the autopilot is to play.
#[derive(Args)]
pub(super) struct Piloting {
    /// How hard the game is
    #[arg(long, value_name = "ID", default_value = "normal")]
    #[arg(value_parser = named::<Difficulty>(), ignore_case = true)]
    pub difficulty: Difficulty,
    /// The seed of every random bullet
    #[arg(long, value_name = "N", default_value_t = Setup::USUAL_SEED as i64)]
    #[arg(allow_negative_numbers = true)]
    seed: i64,
    /// Who plays
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    #[arg(value_parser = named::<Skill>(), ignore_case = true)]
    pilot: Skill,
    /// Count hits instead of losing lives
    #[arg(long)]
    trainer: bool,
    /// Play the stage files in this folder, laid out like src/game/campaign
    #[arg(long, value_name = "FOLDER")]
    stages: Option<PathBuf>,
}

impl Piloting {
    pub fn setup(&self, scene: &str) -> Outcome<Setup> {
        let campaign = match &self.stages {
            Some(folder) => files::campaign(folder, self.difficulty)?.into(),
            None => built_in_campaign(self.difficulty),
        };
        let setup = Setup::new(campaign, scene, self.seed as u64);
        let unknown = || format!("there is no scene '{scene}'; `kunlun scenes` lists them");
        let setup = setup.ok_or_else(|| Failure::WrongCall(unknown()))?;
        Ok(if self.trainer {
            setup.as_trainer()
        } else {
            setup
        })
    }

    pub fn record(&self, setup: Setup) -> Replay {
        Pilot::new(self.pilot).record(setup)
    }
}

/// A run to look at.
#[derive(Args)]
pub(super) struct RunSource {
    /// A replay
    #[arg(required_unless_present = "scene", conflicts_with = "scene")]
    file: Option<PathBuf>,
    /// A scene for the autopilot to play, in place of a file
    #[arg(long, value_name = "ID")]
    scene: Option<String>,
    #[command(flatten)]
    piloting: Piloting,
}

impl RunSource {
    /// Known to play as it was recorded.
    pub fn replay(&self) -> Outcome<Replay> {
        let Some(path) = &self.file else {
            let setup = self
                .piloting
                .setup(self.scene.as_deref().unwrap_or_default())?;
            return Ok(self.piloting.record(setup));
        };
        let replay = Source::open(path)?.replay()?;
        replay
            .verify()
            .map_err(|desync| Failure::of(path, desync))?;
        Ok(replay)
    }
}

/// A built-in handset by its id, or else a profile's file. A file's id is its name.
pub(super) fn handset(id_or_file: &str) -> Outcome<(String, Profile)> {
    let path = Path::new(id_or_file);
    if let Some((id, profile)) = built_in_profile(id_or_file) {
        return Ok((id.into(), profile));
    }
    if !path.exists() && path.extension().is_none() {
        let cause = format!("there is no handset '{id_or_file}'; `kunlun profiles` lists them");
        return Err(Failure::WrongCall(cause));
    }
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((id.into(), Source::open(path)?.profile()?))
}
