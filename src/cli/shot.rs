//! `kunlun shot`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use bench::Timeline;
use cartridge::Game;
use clap::{Args, value_parser};
use cldc::{FRAMES_PER_SECOND, Frames};
use formats::{Gif, write_png};
use handset::{Midlet, Profile};
use serde_json::json;

use super::arguments::{RunSource, Subject, timeline_of};
use super::failure::{CliResult, Failure};
use super::handsets::Levers;
use super::{Output, handsets, output_file};
use crate::built_in::DEFAULT_PROFILE;
use crate::reports::capture::Camera;

/// A minute.
const MAX_GIF_FRAMES: i64 = 60 * FRAMES_PER_SECOND as i64;

#[derive(Args)]
pub(super) struct Shot {
    #[command(flatten)]
    run: RunSource,
    /// A handset from `kunlun profiles --all`, or a profile's file
    #[arg(long, value_name = "ID", default_value = DEFAULT_PROFILE)]
    profile: String,
    #[command(flatten)]
    levers: Levers,
    /// Show how often each pixel is drawn: blue for once or twice, then green, yellow, orange, red and white
    #[arg(long)]
    overdraw: bool,
    /// How many frames to play first [default for a cartridge: 1]
    #[arg(long, value_name = "N", required_unless_present = "file")]
    frame: Option<Frames>,
    /// How many frames a GIF shows, starting with that one [default: 1, or the rest of a --recording]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(Frames).range(1..=MAX_GIF_FRAMES))]
    frames: Option<Frames>,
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
        if !is_gif && (self.frames.unwrap_or(1), self.zoom) != (1, 1) {
            let cause = "--frames and --zoom are for a GIF; end the file's name in .gif";
            return Err(Failure::WrongCall(cause.into()));
        }
        output_file::spare(
            &self.output,
            self.run.inputs().chain([self.profile.as_ref()]),
        )?;
        let (id, profile) = self.levers.apply(handsets::one(&self.profile)?);
        let frame = self.frame.unwrap_or(1);
        let subject = self.run.open()?;
        let frames = self.frames.unwrap_or(match &subject {
            Subject::Cartridge(it) if is_gif => {
                let rest = it.recorded_frames().saturating_sub(frame) + 1;
                rest.min(MAX_GIF_FRAMES as Frames)
            }
            _ => 1,
        });
        let last = frame.saturating_add(frames - 1);
        let mut is_stopped = false;
        let bytes = match subject {
            Subject::Cartridge(cartridge) => {
                self.levers.check_for_cartridge()?;
                let timeline = cartridge.run(Some(last))?;
                is_stopped = print_log(&mut timeline.on(&profile));
                self.capture(&timeline, &profile, frame..=last, is_gif)
            }
            Subject::Kunlun(_) if self.frame.is_none() => {
                return Err(Failure::WrongCall("--frame is needed".into()));
            }
            Subject::Kunlun(played) => {
                let timeline = timeline_of(played.0);
                let end = timeline.length();
                if last > end {
                    let cause = format!("there is no frame {last}: the run ends at {end}");
                    return Err(Failure::because(cause));
                }
                self.capture(&timeline, &profile, frame..=last, is_gif)
            }
        };
        output_file::write(&self.output, &bytes)?;

        let file = self.output.display().to_string();
        let json = json!({ "file": file, "profile": id, "frame": frame, "frames": frames });
        let shown = match frames {
            1 => format!("frame {frame}"),
            _ => format!("frames {frame} to {last}"),
        };
        output.report(
            json,
            format_args!("{file}: {shown} on the {}", profile.name),
        )?;
        match is_stopped {
            true => Err(Failure::because(format!(
                "the {} stopped the game",
                profile.name
            ))),
            false => Ok(()),
        }
    }

    fn capture(
        &self,
        timeline: &Timeline<impl Midlet>,
        profile: &Profile,
        frames: RangeInclusive<Frames>,
        is_gif: bool,
    ) -> Vec<u8> {
        let mut camera = Camera::new(timeline, profile, self.overdraw);
        match is_gif {
            true => camera.gif(frames, self.zoom, || {}),
            false => write_png(camera.picture(*frames.start(), || {})),
        }
    }
}

/// To standard error, with what stopped it if anything did. Says whether anything did.
fn print_log(timeline: &mut Timeline<Game>) -> bool {
    while timeline.frame() < timeline.length() && timeline.midlet().failure().is_none() {
        timeline.wind_to(timeline.frame() + 1);
        for line in timeline.midlet().new_log() {
            eprintln!("frame {}: {line}", timeline.frame());
        }
    }
    if let Some(failure) = timeline.midlet().failure() {
        eprintln!("stopped in frame {}: {}", timeline.frame(), failure.message);
    }
    timeline.midlet().failure().is_some()
}
