//! `kunlun shot`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Output;
use super::arguments::{RunSource, handset};
use super::failure::{Failure, Outcome};
use super::files;
use crate::cldc::Frames;
use crate::formats::{DEFAULT_PROFILE, write_png};
use crate::game::{Display, Run};

#[derive(Args)]
pub(super) struct Shot {
    #[command(flatten)]
    run: RunSource,
    /// A handset from `kunlun profiles`, or a profile's file
    #[arg(long, value_name = "ID", default_value = DEFAULT_PROFILE)]
    profile: String,
    /// How many frames to play first
    #[arg(long, value_name = "N")]
    frame: Frames,
    /// Where to save the picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

impl Shot {
    pub fn run(self, output: &mut Output) -> Outcome {
        let (id, profile) = handset(&self.profile)?;
        let (replay, frame) = (self.run.replay()?, self.frame);
        if frame > replay.frames() {
            let cause = format!(
                "there is no frame {frame}: the run ends at {}",
                replay.frames()
            );
            return Err(Failure::Refused(cause));
        }
        let mut run = Run::new(replay.setup().clone());
        for input in replay.inputs().take(frame as usize) {
            run.tick(input);
        }
        let mut display = Display::new(&profile);
        display.paint(&run);
        files::write(&self.output, &write_png(display.panel()))?;

        let file = self.output.display().to_string();
        let json = json!({ "file": file, "profile": id, "frame": frame });
        output.report(
            json,
            format_args!("{file}: frame {frame} on the {}", profile.name),
        )
    }
}
