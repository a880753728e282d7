//! `kunlun play` and `kunlun verify`.

use std::path::PathBuf;

use clap::Args;
use cldc::{FRAMES_PER_SECOND, Named};
use formats::write_replay;
use game::World;
use serde_json::json;

use super::Output;
use super::arguments::RunSource;
use super::failure::CliResult;
use super::files::{self, InputFile};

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
        let (replay, end) = self.run.play()?;
        if let Some(path) = &self.record {
            files::write(path, &write_replay(&replay))?;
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
    let json = json!({
        "cleared": world.is_cleared(),
        "frames": frames,
        "hits": tally.hits,
        "shields": tally.shields,
        "fired": fired,
        "hash": hash,
        "score": tally.score,
        "grazes": tally.grazes,
    });
    let text = format!(
        "{} on {}: {} after {frames} frames ({} s)\n\
         hits {}, shields {}, bullets fired {fired}, grazes {}, score {}, hash {hash}",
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
        tally.grazes,
        tally.score,
    );
    output.report(json, text)
}
