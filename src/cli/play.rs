//! `kunlun play` and `kunlun verify`.

use std::path::PathBuf;

use clap::Args;
use cldc::{FRAMES_PER_SECOND, Named};
use formats::write_replay;
use game::{World, daily_result};
use serde_json::json;

use super::arguments::RunSource;
use super::failure::CliResult;
use super::files::InputFile;
use super::{Output, output_file};
use crate::built_in::built_in_campaign;

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    run: RunSource,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Verify {
    /// A replay
    file: PathBuf,
}

impl Play {
    pub fn run(self, output: &mut Output) -> CliResult {
        if let Some(path) = &self.record {
            output_file::spare(path, self.run.inputs())?;
        }
        let (replay, end) = self.run.play()?;
        if let Some(path) = &self.record {
            output_file::write(path, &write_replay(&replay))?;
        }
        report(output, &end)
    }
}

impl Verify {
    pub fn run(self, output: &mut Output) -> CliResult {
        let (_, end) = InputFile::open(&self.file)?.verified_replay()?;
        report(output, &end)
    }
}

fn report(output: &mut Output, world: &World) -> CliResult {
    let tally = world.tally();
    let frames = world.frame();
    let fired = world.fired();
    let hash = format!("{:08x}", world.hash());
    // A replay brings its own stages and rules, and anyone can make those easier.
    let is_built_in =
        || built_in_campaign(world.setup.difficulty()).sources == world.campaign().sources;
    let daily = daily_result(world).filter(|_| is_built_in());
    let json = json!({
        "cleared": world.is_cleared(),
        "frames": frames,
        "hits": tally.hits,
        "shields": tally.shields,
        "fired": fired,
        "hash": hash,
        "score": tally.score,
        "grazes": tally.grazes,
        "tolls": tally.tolls,
        "rider": world.setup.rider.name(),
        "grade": world.is_cleared().then(|| tally.grade().name()),
        "daily": daily,
        "unfired": world.omissions().unfired,
        "unspawned": world.omissions().unspawned,
    });
    let mut text = format!(
        "{} on {}: {} after {frames} frames ({} s)\n\
         hits {}, shields {}, tolls {}, bullets fired {fired}, grazes {}, score {}, hash {hash}",
        world.setup.scene().id,
        world.setup.difficulty().name(),
        if world.is_cleared() {
            "cleared"
        } else {
            "not cleared"
        },
        frames / FRAMES_PER_SECOND,
        tally.hits,
        tally.shields,
        tally.tolls,
        tally.grazes,
        tally.score,
    );
    text.extend(daily.map(|line| format!("\n{line}")));
    output.report(json, text)
}
