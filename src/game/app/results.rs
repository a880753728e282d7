//! How a run went: its verdict, a stage's figures, and each of its hits.

use alloc::string::String;

use cldc::{FRAMES_PER_SECOND, Frames, Named};
use handset::lcd::{StackString, stack_format};

use super::run_log::Hit;
use super::{App, Outcome, Screen};
use crate::sound::Sound;
use crate::view::{Page, Picture, Row, RowStyle};
use crate::world::Status;
use crate::{Setup, Tally, daily_result, text};

/// A hit is shown again from this long before it.
const RUN_UP: Frames = 3 * FRAMES_PER_SECOND;

/// When the last of a stage's six figures has counted up.
const STAMPING: Frames = 6 * Page::COUNTING + 4;

impl App {
    pub(super) fn verdict(&self) -> StackString {
        let Some(session) = self.shown() else {
            return "".into();
        };
        let tally = session.world().tally();
        let rank = self.score().and_then(|it| self.save.rank(&it));
        let Tally { score, hits, .. } = tally;
        match (session.desync, self.frames_to_retry(), rank) {
            (Some(desync), ..) => self.fill(text::OUT_OF_SYNC, &[&desync.frame]),
            (_, Some(frames), _) => {
                let seconds = frames.div_ceil(FRAMES_PER_SECOND).max(1);
                self.fill(text::AGAIN_IN, &[&hits, &seconds])
            }
            _ if self.watched.is_some() => {
                let outcome = Outcome::of(session.world()).in_words(self.language);
                self.fill(text::REPLAY_VERDICT, &[&outcome, &score, &hits])
            }
            (.., Some(rank)) => self.fill(text::SCORE_AND_RANK, &[&score, &(rank + 1)]),
            _ if session.world().is_cleared() => {
                self.fill(text::SCORE_AND_GRADE, &[&score, &tally.grade().name()])
            }
            _ => self.fill(text::SCORE_AND_HITS, &[&score, &hits]),
        }
    }

    pub(super) fn result_row(&self, index: usize) -> Option<Row> {
        let session = self.shown()?;
        let world = session.world();
        let stage = session.log.in_stage();
        let number = |number: u32| stack_format!("{number}");
        let (label, value) = match index {
            0 => (text::GRAZES, number(stage.grazes)),
            1 => (text::TOLLS, number(stage.tolls)),
            2 => (
                text::FLAWLESS,
                stack_format!("{}/{}", stage.flawless, stage.attacks),
            ),
            3 => (text::HITS, number(stage.hits)),
            4 => (
                text::BONUS,
                number(world.campaign().rules.score.scaled(world.stage_bonus())),
            ),
            5 => (text::SCORE, number(world.tally().score)),
            _ => return None,
        };
        let style = if label == text::SCORE {
            RowStyle::Bright
        } else {
            RowStyle::Plain
        };
        Some(Row::pair(self.say(label), value, style))
    }

    /// A stage's is stamped once its figures have counted up.
    pub(super) fn grade_seal(&self) -> Option<Picture> {
        let session = self.shown()?;
        Some(match self.screen {
            Screen::StageResult => Picture::Grade(
                session.log.in_stage().grade(),
                self.age().checked_sub(STAMPING),
            ),
            _ => Picture::Grade(session.world().tally().grade(), Some(self.age())),
        })
    }

    pub(super) fn sound_count(&mut self) {
        match self.age() {
            STAMPING => self.sounds.begin(Sound::Stamp),
            age @ ..STAMPING if age.is_multiple_of(Page::COUNTING) => {
                self.sounds.begin(Sound::Count)
            }
            _ => {}
        }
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
        Row::pair(
            self.language.name(place.unwrap_or_default()),
            time,
            RowStyle::Plain,
        )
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
