//! `kunlun trace`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::Output;
use super::arguments::named;
use super::failure::{Failure, Outcome};
use super::files::Source;
use crate::barrage;
use crate::cldc::{Fixed, Vec2};
use crate::game::Difficulty;

pub(super) const USUAL_TARGET: Vec2 = Vec2::from_ints(30, 280);

#[derive(Args)]
pub(super) struct Trace {
    /// A pattern, fired from 0,0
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
    /// Which to take, wherever a key has four values
    #[arg(long, value_name = "ID", default_value = "normal")]
    #[arg(value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Difficulty,
}

impl Trace {
    pub fn run(self, output: &mut Output) -> Outcome {
        let pattern = Source::open(&self.file)?.pattern(self.difficulty)?;
        let mut trace = barrage::Trace::new(pattern, self.target.unwrap_or(USUAL_TARGET));
        for step in 1..=self.steps {
            trace
                .step()
                .map_err(|error| Failure::of(&self.file, error))?;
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

fn point(text: &str) -> Result<Vec2, &'static str> {
    let part = |part: &str| {
        let number = part
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|it| it.abs() <= 4096.0)?;
        Some(Fixed::from_raw(
            (number * f64::from(Fixed::ONE.to_raw())).round() as i32,
        ))
    };
    let point = text
        .split_once(',')
        .and_then(|(x, y)| Some(Vec2::new(part(x)?, part(y)?)));
    point.ok_or("give two numbers from -4096 to 4096, such as 30,280")
}
