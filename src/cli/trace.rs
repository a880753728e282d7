//! `kunlun trace`.

use std::path::PathBuf;

use barrage::{self, Number, ScriptCall};
use clap::{Args, value_parser};
use cldc::Vec2;
use game::Difficulty;

use super::Output;
use super::arguments::{named, point, share};
use super::failure::{CliResult, Failure};
use super::files::InputFile;

pub(super) const DEFAULT_TARGET: Vec2 = Vec2::from_ints(30, 280);

#[derive(Args)]
pub(super) struct Trace {
    /// Barrage TOML or BulletML, fired from 0,0
    file: PathBuf,
    /// How many steps to run
    #[arg(long, value_name = "N", default_value_t = 600)]
    steps: u32,
    /// Print a line after this many steps
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    every: u32,
    /// Where the target stands [default: 30,280]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    target: Option<Vec2>,
    /// Which to take, wherever a key has four values [default: normal]
    #[arg(long, value_name = "ID")]
    #[arg(value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// BulletML's $rank, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "R", value_parser = share)]
    rank: Option<f64>,
    /// One value, from 0 to 1, for BulletML's every $rand [default: a fixed series]
    #[arg(long, value_name = "R", value_parser = share)]
    rand: Option<f64>,
}

impl Trace {
    pub fn run(self, output: &mut Output) -> CliResult {
        let source = InputFile::open(&self.file)?;
        let pattern = source.pattern(self.difficulty.unwrap_or(Difficulty::Normal))?;
        match pattern.script {
            Some(_) => Failure::refuse_ignored(
                "BulletML, which has --rank",
                &[("--difficulty", self.difficulty.is_some())],
            )?,
            None => Failure::refuse_ignored(
                "any pattern but BulletML",
                &[
                    ("--rank", self.rank.is_some()),
                    ("--rand", self.rand.is_some()),
                ],
            )?,
        }
        let mut trace = barrage::Trace::with_variables(
            pattern,
            self.target.unwrap_or(DEFAULT_TARGET),
            self.rank.map_or(ScriptCall::DEFAULT_RANK, exactly),
            self.rand.map(exactly),
        );
        source.warn_of_pattern();
        for step in 1..=self.steps {
            trace.step().map_err(|overrun| source.overrun(overrun))?;
            if step.is_multiple_of(self.every) {
                let bullets: Vec<_> = trace
                    .bullets()
                    .map(|it| format!("[{},{}]", it.x, it.y))
                    .collect();
                writeln!(
                    output.stream,
                    r#"{{"step":{step},"bullets":[{}]}}"#,
                    bullets.join(",")
                )?;
            }
        }
        Ok(())
    }
}

fn exactly(share: f64) -> Number {
    Number::from_raw((share * Number::ONE.to_raw() as f64).round() as i64)
}
