//! `kunlun shot`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use cldc::{FRAMES_PER_SECOND, Frames};
use formats::{Gif, write_png};
use handset::Display;
use serde_json::json;

use super::arguments::{RunSource, handset, timeline_of};
use super::failure::{CliResult, Failure};
use super::{Output, files};
use crate::built_in::DEFAULT_PROFILE;
use crate::capture::record_gif;

/// A minute.
const MAX_GIF_FRAMES: i64 = 60 * FRAMES_PER_SECOND as i64;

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
    /// How many frames a GIF shows, starting with that one
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(Frames).range(1..=MAX_GIF_FRAMES))]
    frames: Frames,
    /// How many times a GIF is enlarged
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(Gif::MAX_ZOOM)))]
    zoom: u8,
    /// Where to save the picture: a GIF if the name ends in .gif, and otherwise a PNG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Shot {
    pub fn run(self, output: &mut Output) -> CliResult {
        let extension = self.output.extension();
        let is_gif = extension.is_some_and(|it| it.eq_ignore_ascii_case("gif"));
        if !is_gif && (self.frames, self.zoom) != (1, 1) {
            let cause = "--frames and --zoom are for a GIF; end the file's name in .gif";
            return Err(Failure::WrongCall(cause.into()));
        }
        let (id, profile) = handset(&self.profile)?;
        let (replay, _) = self.run.play()?;
        let frame = self.frame;
        let last = frame.saturating_add(self.frames - 1);
        let end = replay.frames();
        if last > end {
            let cause = format!("there is no frame {last}: the run ends at {end}");
            return Err(Failure::Refused(cause));
        }

        let mut timeline = timeline_of(replay);
        let bytes = if is_gif {
            record_gif(&mut timeline, &profile, frame..=last, self.zoom)
        } else {
            let mut display = Display::new(&profile);
            timeline.wind_to(frame);
            display.paint(timeline.midlet());
            write_png(display.panel())
        };
        files::write(&self.output, &bytes)?;

        let file = self.output.display().to_string();
        let json = json!({ "file": file, "profile": id, "frame": frame, "frames": self.frames });
        let shown = match self.frames {
            1 => format!("frame {frame}"),
            _ => format!("frames {frame} to {last}"),
        };
        output.report(
            json,
            format_args!("{file}: {shown} on the {}", profile.name),
        )
    }
}
