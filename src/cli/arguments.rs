//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use bench::Timeline;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use cldc::{Named, Vec2};
use formats::decimal::fixed;
use formats::{FileKind, is_bulletml};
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
    /// How hard the game is [default: normal]
    #[arg(long, value_name = "ID")]
    #[arg(value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The seed of every random bullet [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Who plays [default: expert]
    #[arg(long, value_name = "SKILL")]
    #[arg(value_parser = named::<Skill>(), ignore_case = true)]
    pilot: Option<Skill>,
    /// Which rider, from `kunlun riders` [default: yun, or the daily run's own]
    #[arg(long, value_name = "ID", value_parser = named::<Rider>(), ignore_case = true)]
    rider: Option<Rider>,
    /// Where the player starts on the 176 x 204 field
    #[arg(long, value_name = "X,Y", value_parser = point)]
    start: Option<Vec2>,
    /// Count hits instead of losing lives
    #[arg(long)]
    trainer: bool,
    /// Play the stages in this folder or pack: all of them, a --scene, or a replay's inputs
    #[arg(long, value_name = "DIR", group = "run")]
    stages: Option<PathBuf>,
}

impl Piloting {
    fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Normal)
    }

    fn seed(&self) -> u64 {
        self.seed.map_or(Setup::DEFAULT_SEED, |it| it as u64)
    }

    /// As the stages have it, before any choice of rider or the like.
    fn scene(&self, scene: &str, difficulty: Difficulty, seed: u64) -> CliResult<Setup> {
        let campaign = match &self.stages {
            Some(folder) => StageFiles::open(folder)?.campaign(difficulty)?.into(),
            None => built_in_campaign(difficulty),
        };
        let Some(setup) = Setup::new(Rc::clone(&campaign), scene, seed) else {
            let ids: Vec<_> = campaign.scenes().map(|it| it.id).collect();
            let hint = match self.stages {
                Some(_) => format!("the folder has {}", ids.join(", ")),
                None => "`kunlun scenes` lists them".into(),
            };
            return Err(Failure::WrongCall(format!(
                "there is no scene '{scene}'; {hint}"
            )));
        };
        Ok(setup)
    }

    fn setup(&self, scene: &str) -> CliResult<Setup> {
        let setup = self.scene(scene, self.difficulty(), self.seed())?;
        Ok(Setup {
            is_trainer: self.trainer,
            rider: self.rider.unwrap_or(setup.rider),
            start: self.start,
            ..setup
        })
    }

    fn play(&self, setup: Setup) -> (Replay, World) {
        Pilot::new(self.pilot.unwrap_or(Skill::Expert)).play(setup)
    }

    /// An option that says what the replay says is harmless.
    fn check_for_replay(&self, setup: &Setup) -> CliResult {
        Failure::refuse_ignored(
            "a replay, which has its own",
            &[
                (
                    "--difficulty",
                    self.difficulty.is_some_and(|it| it != setup.difficulty()),
                ),
                (
                    "--seed",
                    self.seed.is_some_and(|it| it as u64 != setup.seed),
                ),
                ("--rider", self.rider.is_some_and(|it| it != setup.rider)),
                ("--pilot", self.pilot.is_some()),
                ("--start", self.start.is_some() && self.start != setup.start),
                ("--trainer", self.trainer && !setup.is_trainer),
            ],
        )
    }

    fn check_for_cartridge(&self) -> CliResult {
        Failure::refuse_ignored(
            "a cartridge",
            &[
                ("--difficulty", self.difficulty.is_some()),
                ("--rider", self.rider.is_some()),
                ("--pilot", self.pilot.is_some()),
                ("--start", self.start.is_some()),
                ("--trainer", self.trainer),
                ("--stages", self.stages.is_some()),
            ],
        )
    }

    /// The inputs of a replay, which ended so, on today's stages. A route that they have made unsafe is flown
    /// in the trainer, or else deaths would empty the field and make the run look cheap.
    fn retrace(&self, (replay, end): &(Replay, World)) -> CliResult<(Replay, World)> {
        let own = replay.setup();
        let Setup { campaign, span, .. } =
            self.scene(own.scene().id, own.difficulty(), own.seed)?;
        let setup = Setup {
            campaign,
            span,
            ..own.clone()
        };
        let retraced = replay.retraced(setup.clone());
        if setup.is_trainer || retraced.1.tally().hits <= end.tally().hits {
            return Ok(retraced);
        }
        warn("on these stages the recorded route is hit, so hits are counted and cost no lives");
        Ok(replay.retraced(setup.as_trainer()))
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
    /// For a BulletML file: its $rank, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "R", value_parser = share)]
    rank: Option<f64>,
    /// A replay, whose inputs are played on today's stages; or for a cartridge, the keys and the seed as the Bench records them
    #[arg(long, value_name = "FILE", group = "run", conflicts_with_all = ["scene", "seed"])]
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
        let has_rank = file.as_ref().is_some_and(|it| is_bulletml(&it.text()));
        Failure::refuse_ignored(
            "anything but a BulletML file",
            &[("--rank", self.rank.is_some() && !has_rank)],
        )?;
        let played = match (file.as_ref().map(|it| (it, it.kind())), &self.recording) {
            (Some((file, FileKind::Cartridge)), recording) => {
                self.piloting.check_for_cartridge()?;
                let cartridge =
                    CartridgeFile::read(file, self.piloting.seed() as u32, recording.as_deref());
                return cartridge.map(Subject::Cartridge);
            }
            (Some(_), Some(_)) => Err(Failure::WrongCall(
                "--recording is for a cartridge, or stands in place of the file".into(),
            )),
            (Some((file, FileKind::Replay)), None) => self.replayed(file),
            (Some((file, _)), None) => self.fly_through(file),
            (None, Some(path)) => self.replayed(&InputFile::open(path)?),
            (None, None) => self
                .piloting
                .play_scene(self.scene.as_deref().unwrap_or("campaign")),
        }?;
        played.1.omissions().in_words().iter().for_each(warn);
        Ok(Subject::Kunlun(Box::new(played)))
    }

    fn replayed(&self, file: &InputFile) -> CliResult<(Replay, World)> {
        let recorded = file.verified_replay()?;
        self.piloting.check_for_replay(recorded.0.setup())?;
        match self.recording.is_some() || self.piloting.stages.is_some() {
            true => self.piloting.retrace(&recorded),
            false => Ok(recorded),
        }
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
        Failure::refuse_ignored("a pattern", &[("--stages", self.piloting.stages.is_some())])?;
        let options = PatternOptions {
            difficulty: self.piloting.difficulty(),
            rank: self.rank.unwrap_or(PatternOptions::default().rank),
            seed: self.piloting.seed(),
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
