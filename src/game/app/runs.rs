//! Starting runs, taking them up again, and putting them away.

use cldc::Frames;

use super::screen::Item;
use super::{App, Outcome, Screen, Session};
use crate::campaign::Span;
use crate::sound::Sound;
use crate::world::Status;
use crate::{Date, Replay, Setup, Skill};

/// Runs kept from one visit.
const RECORDINGS_KEPT: usize = 10;

impl App {
    /// Starts a run at once, steered by a pilot of this `skill` or else by the keys.
    pub fn start(&mut self, setup: Setup, skill: Option<Skill>) {
        self.end_session();
        self.session = Some(Session::new(setup, skill));
        self.cut_to(Screen::Fight);
    }

    /// Takes up an [`unfinished`](Self::unfinished) run where it stopped, and waits for a key.
    pub fn resume(&mut self, replay: &Replay, is_slowed: bool) {
        self.start(replay.setup().clone(), None);
        let Some(session) = &mut self.session else {
            return;
        };
        session.is_slowed = is_slowed;
        for input in replay.inputs() {
            session.advance(input);
        }
        match session.world().status {
            _ if session.is_finished() => self.finish(),
            Status::Fallen => self.finish(),
            Status::StageCleared if session.is_campaign() => self.open(Screen::StageResult),
            _ => self.pause_fight(),
        }
    }

    /// Shows a replay. A run under way waits behind it.
    pub fn watch(&mut self, replay: Replay) {
        self.answer(false);
        self.pause_fight();
        self.show_watched(Session::watching(replay), Screen::Fight);
    }

    /// Whether a run has been started and not yet left, though it may have ended.
    pub fn has_run(&self) -> bool {
        self.session.is_some()
    }

    /// A person's run that could go on, and whether some of it was slowed.
    pub fn unfinished(&self) -> Option<(&Replay, bool)> {
        let session = self.session.as_ref();
        let session = session.filter(|it| it.is_persons() && !it.is_finished())?;
        Some((&session.replay, session.is_slowed))
    }

    /// The runs of this visit, latest first, starting with the one under way.
    pub fn recordings(&self) -> impl Iterator<Item = (&Replay, Outcome)> {
        let current = self.session.iter();
        let current = current.map(|it| (&it.replay, Outcome::of(it.world())));
        let earlier = self.recordings.iter().map(|(it, outcome)| (it, *outcome));
        current.chain(earlier).take(RECORDINGS_KEPT)
    }

    /// A stored campaign for the title to offer, which is not the run being played.
    pub fn set_waiting(&mut self, campaign: Option<(Replay, bool)>) {
        let item = self.item();
        self.waiting = campaign;
        if let Some(item) = item {
            self.put_cursor_on(item);
        }
    }

    /// False again once the player has resumed it, or has agreed to end it.
    pub fn has_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The run has gone on somewhere else, and its score with it. Only its recording stays.
    pub fn hand_over(&mut self) {
        self.question = None;
        self.keep_recording();
        self.cut_to(Screen::Title);
    }

    pub(super) fn resume_waiting(&mut self) {
        if let Some((replay, is_slowed)) = self.waiting.take() {
            self.resume(&replay, is_slowed);
        }
    }

    pub(super) fn begin(&mut self, span: Span) {
        if span == Span::Campaign {
            // So that it ends as any other run does, with its score and its recording kept.
            self.resume_waiting();
        }
        let setup = self.setup(span);
        self.start(setup, None);
    }

    fn setup(&mut self, span: Span) -> Setup {
        let options = self.save.options;
        if span == Span::Daily {
            return Setup::of((self.load)(Date::DIFFICULTY), span, self.today.0.into());
        }
        if self.campaign.difficulty != options.difficulty {
            self.campaign = (self.load)(options.difficulty);
        }
        let is_practice = !span.is_climb();
        Setup {
            is_trainer: options.is_trainer && is_practice,
            rider: options.rider,
            power: options.practice_power.filter(|_| is_practice),
            ..Setup::of(self.campaign.clone(), span, self.new_seed())
        }
    }

    fn new_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX).into()
    }

    pub(super) fn start_demo(&mut self) {
        let count = self.campaign.scenes().count() as u32;
        let scene = self.campaign.scenes().nth(self.seeds.below(count) as usize);
        let setup = Setup {
            is_trainer: false,
            power: None,
            ..self.setup(scene.map_or(Span::Campaign, |it| it.span))
        };
        self.show_watched(Session::new(setup, Some(Skill::Expert)), Screen::Demo);
    }

    pub(super) fn wind_replay_to(&mut self, frame: Frames) {
        if let Some((watched, _)) = &mut self.watched {
            watched.wind_to(frame);
            self.cut_to(Screen::Fight);
        }
    }

    fn show_watched(&mut self, watched: Session, screen: Screen) {
        let behind = self.watched.take().map_or(self.screen, |(_, it)| it);
        self.watched = Some((watched, behind));
        self.cut_to(screen);
    }

    /// Practice and the daily run keep their seeds, so that the same bullets can be learnt.
    pub(super) fn retry(&mut self) {
        if self.watched.is_some() {
            return self.wind_replay_to(0);
        }
        let Some(session) = &self.session else { return };
        let mut setup = session.replay.setup().clone();
        let skill = session.skill();
        if matches!(setup.span, Span::Campaign | Span::BossRush) {
            setup.seed = self.new_seed();
        }
        self.start(setup, skill);
        self.session.iter_mut().for_each(|it| it.is_retry = true);
    }

    /// The run on the screen has ended, or has run out of lives.
    pub(super) fn finish(&mut self) {
        let Some(session) = self.shown() else { return };
        let is_cleared = session.world().is_cleared();
        let has_ending = session.is_campaign() && !self.has_own_stages;
        let is_climb = session.is_climb();
        match self.screen {
            Screen::Demo => return self.leave(),
            _ if self.watched.is_some() => return self.open(Screen::ReplayEnd),
            _ => self.enter_score(),
        }
        self.sounds.begin(if is_cleared {
            Sound::Victory
        } else {
            Sound::Defeat
        });
        match (is_cleared, has_ending) {
            (true, true) => self.cut_to(Screen::Ending),
            (true, false) => self.open(Screen::Cleared),
            (false, _) => self.open(Screen::GameOver),
        }
        self.is_retry_wanted = self.save.options.retries_by_itself && !is_climb;
    }

    /// Away from the run on the screen, and back to where it was started.
    pub(super) fn leave(&mut self) {
        if let Some((_, behind)) = self.watched.take() {
            self.cut_to(behind);
            return;
        }
        let Some(session) = &self.session else {
            return self.cut_to(Screen::Title);
        };
        let span = session.replay.setup().span;
        if session.is_persons() && span != Span::Daily {
            // A link may have begun it with other choices than the menus were on.
            self.save.options.rider = session.replay.setup().rider;
            self.save.options.difficulty = session.replay.setup().difficulty();
        }
        self.end_session();
        if span.is_climb() {
            self.cut_to(Screen::Title);
            self.offer_to_sign();
        } else {
            self.cut_to(Screen::Practice);
            self.put_cursor_on(Item::Start(span));
        }
    }

    /// Puts away the run being played, keeping its score and its recording.
    fn end_session(&mut self) {
        self.enter_score();
        self.keep_recording();
    }

    fn keep_recording(&mut self) {
        self.watched = None;
        if let Some(Session {
            mut replay, run, ..
        }) = self.session.take()
        {
            replay.recording.frames.shrink_to_fit();
            self.recordings
                .push_front((replay, Outcome::of(run.world())));
            self.recordings.truncate(RECORDINGS_KEPT);
        }
    }
}
