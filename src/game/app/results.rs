//! How a run went: its verdict, a stage's figures, and each of its hits.

use alloc::string::String;

use cldc::{FRAMES_PER_SECOND, Frames, Named};
use handset::lcd::{StackString, stack_format};

use super::run_log::Hit;
use super::{App, Outcome, Screen};
use crate::view::{Row, RowStyle};
use crate::world::Status;
use crate::{Setup, daily_result};

/// A hit is shown again from this long before it.
const RUN_UP: Frames = 3 * FRAMES_PER_SECOND;

impl App {
    pub(super) fn verdict(&self) -> StackString {
        let Some(session) = self.shown() else {
            return "".into();
        };
        let tally = session.world().tally();
        let rank = self.score().and_then(|it| self.save.rank(&it));
        match (session.desync, self.frames_to_retry(), rank) {
            (Some(desync), ..) => stack_format!("Out of sync from frame {}.", desync.frame),
            (_, Some(frames), _) => {
                let seconds = frames.div_ceil(FRAMES_PER_SECOND).max(1);
                stack_format!("Hits {} · again in {seconds}", tally.hits)
            }
            _ if self.watched.is_some() => {
                let outcome = Outcome::of(session.world());
                stack_format!("{outcome}. Score {} · hits {}", tally.score, tally.hits)
            }
            (.., Some(rank)) => stack_format!("Score {} · rank {}", tally.score, rank + 1),
            _ if session.world().is_cleared() => {
                stack_format!("Score {} · grade {}", tally.score, tally.grade().name())
            }
            _ => stack_format!("Score {} · hits {}", tally.score, tally.hits),
        }
    }

    pub(super) fn result_row(&self, index: usize) -> Option<Row> {
        let session = self.shown()?;
        let world = session.world();
        let stage = session.log.in_stage();
        let bonus = world.campaign().rules.score.scaled(world.stage_bonus());
        let (label, value, style) = match index {
            0 => ("Grazes", stack_format!("{}", stage.grazes), RowStyle::Plain),
            1 => ("Tolls", stack_format!("{}", stage.tolls), RowStyle::Plain),
            2 => (
                "Flawless",
                stack_format!("{}/{}", stage.flawless, stage.attacks),
                RowStyle::Plain,
            ),
            3 => ("Hits", stack_format!("{}", stage.hits), RowStyle::Plain),
            4 => ("Bonus", stack_format!("{bonus}"), RowStyle::Plain),
            5 => (
                "Score",
                stack_format!("{}", world.tally().score),
                RowStyle::Bright,
            ),
            6 => ("Grade", stage.grade().name().into(), RowStyle::Bright),
            _ => return None,
        };
        Some(Row::pair(label, value, style))
    }

    /// Those of the run being played, earliest first.
    pub(super) fn hits(&self) -> &[Hit] {
        self.session.as_ref().map_or(&[], |it| &it.log.hits)
    }

    pub(super) fn hit_row(&self, index: usize) -> Row {
        let hit = self.hits()[index];
        let place = self
            .session
            .as_ref()
            .map(|it| it.world().campaign().scene_at(hit.span).name);
        let seconds = hit.frame / FRAMES_PER_SECOND;
        let time = stack_format!("{}:{:02}", seconds / 60, seconds % 60);
        Row::pair(place.unwrap_or_default(), time, RowStyle::Plain)
    }

    pub(super) fn watch_hit(&mut self) {
        if let Some((session, hit)) = self.session.as_ref().zip(self.hits().get(self.cursor)) {
            let frame = hit.frame.saturating_sub(RUN_UP);
            self.watch(session.replay.clone());
            self.wind_replay_to(frame);
        }
    }

    /// With the same rider, on the same campaign.
    pub(super) fn practise_hit(&mut self, index: usize) {
        if let Some((session, hit)) = self.session.as_ref().zip(self.hits().get(index)) {
            let setup = Setup {
                span: hit.span,
                is_trainer: self.save.options.is_trainer,
                ..session.replay.setup().clone()
            };
            self.start(setup, None);
        }
    }

    pub(super) fn result_to_share(&self) -> Option<String> {
        daily_result(self.session.as_ref().filter(|it| it.is_persons())?.world())
    }

    /// Where the run being played has stopped, if it is still there to go back to.
    pub(super) fn end_screen(&self) -> Option<Screen> {
        Some(match self.session.as_ref()?.world().status {
            Status::Won => Screen::Cleared,
            Status::StageCleared => Screen::StageResult,
            _ => Screen::GameOver,
        })
    }
}
