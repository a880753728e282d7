//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use bench::Timeline;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use cldc::{Named, Vec2};
use formats::FileKind;
use formats::decimal::fixed;
use game::{Difficulty, Pilot, Replay, Rider, Run, Setup, Skill, World};

use super::cartridges::CartridgeFile;
use super::failure::{CliResult, Failure, warn};
use super::files::InputFile;
use super::stage_files::StageFiles;
use crate::built_in::built_in_campaign;
use crate::pattern_run::{PatternOptions, pattern_setup, script_overrun};

/// Parses one of an enum's spellings, and lists them in the help.
pub(super) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::ALL.iter().map(|it| it.name()));
    names.try_map(|name| T::named(&name).ok_or("no such name"))
}

/// Parses `X,Y`.
pub(super) fn point(text: &str) -> Result<Vec2, &'static str> {
    let part = |part: &str| {
        let number = part.trim().parse::<f64>().ok();
        number.filter(|it| it.abs() <= 4096.0).map(fixed)
    };
    let point = text
        .split_once(',')
        .and_then(|(x, y)| Some(Vec2::new(part(x)?, part(y)?)));
    point.ok_or("give two numbers from -4096 to 4096, such as 30,280")
}

pub(super) fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.trim().parse().ok();
    share
        .filter(|it| (0.0..=1.0).contains(it))
        .ok_or("give a number from 0 to 1")
}

/// How the autopilot is to play.
#[derive(Args)]
struct Piloting {
    /// How hard the game is
    #[arg(long, value_name = "ID", default_value = "normal")]
    #[arg(value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Difficulty,
    /// The seed of every random bullet
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED as i64)]
    #[arg(allow_negative_numbers = true)]
    seed: i64,
    /// Who plays
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    #[arg(value_parser = named::<Skill>(), ignore_case = true)]
    pilot: Skill,
    /// Which rider, from `kunlun riders` [default: yun, or the daily run's own]
    #[arg(long, value_name = "ID", value_parser = named::<Rider>(), ignore_case = true)]
    rider: Option<Rider>,
    /// Where the player starts on the 176 x 204 field
    #[arg(long, value_name = "X,Y", value_parser = point)]
    start: Option<Vec2>,
    /// Count hits instead of losing lives
    #[arg(long)]
    trainer: bool,
    /// Play the stages in this folder or pack: all of them, unless a --scene is given
    #[arg(long, value_name = "DIR", group = "run", conflicts_with = "file")]
    stages: Option<PathBuf>,
}

impl Piloting {
    fn setup(&self, scene: &str) -> CliResult<Setup> {
        let campaign = match &self.stages {
            Some(folder) => StageFiles::open(folder)?.campaign(self.difficulty)?.into(),
            None => built_in_campaign(self.difficulty),
        };
        let Some(setup) = Setup::new(Rc::clone(&campaign), scene, self.seed as u64) else {
            let ids: Vec<_> = campaign.scenes().map(|it| it.id).collect();
            let hint = match self.stages {
                Some(_) => format!("the folder has {}", ids.join(", ")),
                None => "`kunlun scenes` lists them".into(),
            };
            return Err(Failure::WrongCall(format!(
                "there is no scene '{scene}'; {hint}"
            )));
        };
        Ok(Setup {
            is_trainer: self.trainer,
            rider: self.rider.unwrap_or(setup.rider),
            start: self.start,
            ..setup
        })
    }

    fn play(&self, setup: Setup) -> (Replay, World) {
        Pilot::new(self.pilot).play(setup)
    }

    /// A stage's BulletML that has to be stopped must not pass for an attack that was cleared.
    fn play_scene(&self, scene: &str) -> CliResult<(Replay, World)> {
        let (replay, end) = self.play(self.setup(scene)?);
        match (&self.stages, end.omissions().is_script_stopped) {
            (Some(folder), true) => Err(Failure::of(
                folder,
                "a BulletML file does too much in a step; `kunlun check` says where",
            )),
            _ => Ok((replay, end)),
        }
    }
}

/// A run to look at.
#[derive(Args)]
#[command(group = ArgGroup::new("run").required(true).multiple(true))]
pub(super) struct RunSource {
    /// Barrage TOML or BulletML for the autopilot to fly through; a replay, which has its own
    /// difficulty, seed and pilot; or a cartridge
    #[arg(group = "run", conflicts_with = "scene")]
    file: Option<PathBuf>,
    /// In place of a file: a scene from `kunlun scenes`, or `campaign`, `boss-rush` or `daily`, for the autopilot to play
    #[arg(long, value_name = "ID", group = "run")]
    scene: Option<String>,
    /// For a BulletML file: its $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = PatternOptions::default().rank)]
    #[arg(value_parser = share, conflicts_with = "scene")]
    rank: f64,
    /// For a cartridge: the keys to play and the seed, as the Bench records them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scene", "seed"])]
    recording: Option<PathBuf>,
    #[command(flatten)]
    piloting: Piloting,
}

/// What a [`RunSource`] turns out to be.
pub(super) enum Subject<'a> {
    /// Known to play as it was recorded, with the world at its end.
    Kunlun(Box<(Replay, World)>),
    Cartridge(CartridgeFile<'a>),
}

impl RunSource {
    pub fn open(&self) -> CliResult<Subject<'_>> {
        let file = self.file.as_deref().map(InputFile::open).transpose()?;
        let played = match file.as_ref().map(|it| (it, it.kind())) {
            Some((file, FileKind::Cartridge)) => {
                let seed = self.piloting.seed as u32;
                let cartridge = CartridgeFile::read(file, seed, self.recording.as_deref());
                return cartridge.map(Subject::Cartridge);
            }
            _ if self.recording.is_some() => {
                Err(Failure::WrongCall("--recording is for a cartridge".into()))
            }
            Some((file, FileKind::Replay)) => file.verified_replay(),
            Some((file, _)) => self.fly_through(file),
            None => self
                .piloting
                .play_scene(self.scene.as_deref().unwrap_or("campaign")),
        }?;
        played.1.omissions().in_words().iter().for_each(warn);
        Ok(Subject::Kunlun(Box::new(played)))
    }

    /// For a command that takes only Kunlun's runs.
    pub fn play(&self) -> CliResult<(Replay, World)> {
        match self.open()? {
            Subject::Kunlun(played) => Ok(*played),
            Subject::Cartridge(it) => {
                let cause = "this is a cartridge, which `sweep`, `shot` and `check` run";
                Err(Failure::of(it.path, cause))
            }
        }
    }

    /// The files and folders that it reads.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let paths = [&self.file, &self.recording, &self.piloting.stages];
        paths.into_iter().flatten().map(PathBuf::as_path)
    }

    fn fly_through(&self, pattern: &InputFile) -> CliResult<(Replay, World)> {
        pattern.expect(FileKind::Pattern)?;
        let options = PatternOptions {
            difficulty: self.piloting.difficulty,
            rank: self.rank,
            seed: self.piloting.seed as u64,
            start: self.piloting.start,
        };
        let refused = |error| Failure::within(pattern.path, error);
        let setup = pattern_setup(&pattern.text(), options).map_err(refused)?;
        pattern.warn_of_pattern();
        let (replay, end) = self
            .piloting
            .play(setup.with_rider(self.piloting.rider.unwrap_or_default()));
        match script_overrun(&end) {
            Some(error) => Err(refused(error)),
            None => Ok((replay, end)),
        }
    }
}

pub(super) fn timeline_of(replay: Replay) -> Timeline<Run> {
    Timeline::of(Run::new(replay.setup), replay.recording)
}
