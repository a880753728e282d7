//! From one screen to the next.

use super::controls::Command;
use super::pages::LESSONS;
use super::screen::{Dial, Item};
use super::{App, Outing, Screen};
use crate::cldc::Named;
use crate::game::campaign::Span;
use crate::game::save::{Initials, Motion, Options, stepped};
use crate::game::sound::Sound;
use crate::game::world::Status;
use crate::game::{Difficulty, Replay, Setup, Skill};

/// Runs kept from one visit.
pub(super) const RECORDINGS_KEPT: usize = 10;

impl App {
    /// Starts a run at once, steered by a pilot of this `skill` or else by the keys.
    pub fn start(&mut self, setup: Setup, skill: Option<Skill>) {
        self.retire();
        self.outing = Some(Outing::new(setup, skill));
        self.cut_to(Screen::Fight);
    }

    /// Takes up an [`unfinished`](Self::unfinished) run where it stopped, and waits for a key.
    pub fn resume(&mut self, replay: &Replay, is_slowed: bool) {
        self.start(replay.setup().clone(), None);
        let Some(outing) = &mut self.outing else {
            return;
        };
        outing.is_slowed = is_slowed;
        replay.inputs().for_each(|input| _ = outing.advance(input));
        match outing.world().status {
            _ if outing.is_finished() => self.finish(),
            Status::Fallen => self.finish(),
            Status::StageCleared => self.open(Screen::StageResult),
            _ => self.pause(),
        }
    }

    /// Shows a replay. A run under way waits behind it.
    pub fn watch(&mut self, replay: Replay) {
        self.pause();
        self.present(Outing::watching(replay), Screen::Fight);
    }

    /// The player has gone elsewhere, so nothing may go on or start without them.
    pub fn interrupt(&mut self) {
        self.pause();
        self.is_retry_wanted = false;
        self.steering = Default::default();
    }

    /// Does nothing outside a fight.
    fn pause(&mut self) {
        if self.screen == Screen::Fight {
            self.open(Screen::Paused);
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        use Command::*;
        match (self.screen, command) {
            (Screen::Fight, RightSoft) => self.pause(),
            (Screen::Fight, _) => {}
            (Screen::Demo, Choose | LeftSoft) => {
                self.leave();
                self.open(Screen::Difficulty);
            }
            (Screen::Demo, _) => self.leave(),

            (Screen::Briefing, Choose | LeftSoft) => {
                self.save.options.has_read_help = true;
                self.begin(Span::Campaign);
            }
            (Screen::Briefing, RightSoft) => self.step_cursor(1, LESSONS.len()),
            (Screen::Help, Choose | LeftSoft) if self.cursor + 1 == LESSONS.len() => self.back(),
            (Screen::Help, Choose | LeftSoft) => self.cursor += 1,
            (Screen::Briefing | Screen::Help, Move(by) | Turn(by)) => {
                self.step_cursor(by, LESSONS.len());
            }

            (Screen::Scores, Turn(by)) => self.step_cursor(by, Difficulty::ALL.len()),
            (Screen::Scores, Choose | LeftSoft) => self.step_cursor(1, Difficulty::ALL.len()),

            (Screen::NameEntry, Move(by)) => self.save.options.name.turn(self.cursor, -by),
            (Screen::NameEntry, Turn(by)) => self.step_cursor(by, Initials::LENGTH),
            (Screen::NameEntry, Choose) if self.cursor + 1 < Initials::LENGTH => self.cursor += 1,
            (Screen::NameEntry, _) => self.sign(),

            (Screen::StageResult, Choose | LeftSoft) => self.cut_to(Screen::Fight),
            (Screen::Ending, Choose | LeftSoft) => self.cut_to(Screen::Cleared),
            (Screen::GameOver | Screen::Cleared, LeftSoft) => self.retry(),

            (_, RightSoft) => self.back(),
            (_, Move(by)) => self.step_cursor(by, self.items().count()),
            (_, Turn(by)) => {
                if let Some(Item::Dial(dial)) = self.item() {
                    self.turn(dial, by);
                }
            }
            (_, Choose | LeftSoft) => {
                if let Some(item) = self.item() {
                    self.choose(item);
                }
            }
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        let from = core::mem::replace(&mut self.screen, screen);
        (self.opened_at, self.touched_at) = (self.clock, self.clock);
        self.commands.forget();
        self.is_retry_wanted = false;
        self.cursor = match screen {
            Screen::Difficulty | Screen::Scores => self.save.options.difficulty as usize,
            _ => self
                .items()
                .position(|it| it == Item::Open(from))
                .unwrap_or(0),
        };
    }

    /// Opens a screen that has another picture behind it.
    fn cut_to(&mut self, screen: Screen) {
        self.open(screen);
        self.faded_at = self.clock;
    }

    fn step_cursor(&mut self, by: i32, count: usize) {
        self.cursor = (self.cursor as i32 + by).rem_euclid(count.max(1) as i32) as usize;
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Open(screen) => self.open(screen),
            Item::Begin(difficulty) => {
                self.set_difficulty(difficulty);
                match self.save.options.has_read_help {
                    true => self.begin(Span::Campaign),
                    false => self.open(Screen::Briefing),
                }
            }
            Item::Rehearse(span) => self.begin(span),
            Item::Dial(dial) => self.turn(dial, 1),
            Item::Resume | Item::Continue => self.open(Screen::Fight),
            Item::Retry => self.retry(),
            Item::Watch => {
                let latest = self.recordings().next().cloned();
                latest.into_iter().for_each(|replay| self.watch(replay));
            }
            Item::Leave => self.leave(),
        }
    }

    /// What the right soft key does in a menu.
    fn back(&mut self) {
        match self.screen {
            Screen::Title | Screen::StageResult | Screen::Ending => {}
            Screen::Paused => self.open(Screen::Fight),
            Screen::Options if self.shown().is_some() => self.open(Screen::Paused),
            Screen::GameOver | Screen::Cleared | Screen::ReplayEnd => self.leave(),
            _ => self.open(Screen::Title),
        }
    }

    fn turn(&mut self, dial: Dial, by: i32) {
        let options = &mut self.save.options;
        match dial {
            Dial::Difficulty => {
                let difficulty = stepped(Difficulty::ALL, options.difficulty, by);
                self.set_difficulty(difficulty);
            }
            Dial::Trainer => self.is_trainer ^= true,
            Dial::AutoRetry => self.retries_by_itself ^= true,
            Dial::Sound => options.is_muted ^= true,
            Dial::Music => options.music = stepped(&Options::VOLUMES, options.music, by),
            Dial::Effects => options.effects = stepped(&Options::VOLUMES, options.effects, by),
            Dial::Hitbox => options.always_shows_hitbox ^= true,
            Dial::Scenery => options.dims_scenery ^= true,
            Dial::Motion => options.motion = stepped(Motion::ALL, options.motion, by),
            Dial::Speed => {
                options.speed_percent = stepped(&Options::SPEEDS, options.speed_percent, by);
            }
        }
    }

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.save.options.difficulty = difficulty;
        if self.campaign.difficulty != difficulty {
            self.campaign = (self.load)(difficulty);
        }
    }

    fn setup(&mut self, span: Span) -> Setup {
        self.set_difficulty(self.save.options.difficulty);
        Setup {
            campaign: self.campaign.clone(),
            span,
            seed: self.new_seed(),
            is_trainer: self.is_trainer && span != Span::Campaign,
        }
    }

    fn new_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX).into()
    }

    fn begin(&mut self, span: Span) {
        let setup = self.setup(span);
        self.start(setup, None);
    }

    pub(super) fn start_demo(&mut self) {
        let count = self.campaign.scenes().count() as u32;
        let scene = self.campaign.scenes().nth(self.seeds.below(count) as usize);
        let setup = Setup {
            is_trainer: false,
            ..self.setup(scene.map_or(Span::Campaign, |it| it.span))
        };
        self.present(Outing::new(setup, Some(Skill::Expert)), Screen::Demo);
    }

    fn present(&mut self, feature: Outing, screen: Screen) {
        let behind = self.feature.take().map_or(self.screen, |(_, it)| it);
        self.feature = Some((feature, behind));
        self.cut_to(screen);
    }

    /// Practice keeps its seed, so that the same bullets can be learnt.
    pub(super) fn retry(&mut self) {
        if let Some((feature, _)) = &self.feature {
            return self.watch(feature.replay.clone());
        }
        let Some(outing) = &self.outing else { return };
        let (mut setup, skill) = (outing.replay.setup().clone(), outing.skill());
        if outing.is_campaign() {
            setup.seed = self.new_seed();
        }
        self.start(setup, skill);
    }

    /// The run on the screen has ended, or has run out of lives.
    pub(super) fn finish(&mut self) {
        let Some(outing) = self.shown() else { return };
        let (is_cleared, is_campaign) = (outing.world().is_cleared(), outing.is_campaign());
        match self.screen {
            Screen::Demo => return self.leave(),
            _ if self.feature.is_some() => return self.open(Screen::ReplayEnd),
            _ => self.enter_score(),
        }
        self.sounds.begin(if is_cleared {
            Sound::Victory
        } else {
            Sound::Defeat
        });
        match (is_cleared, is_campaign) {
            (true, true) => self.cut_to(Screen::Ending),
            (true, false) => self.open(Screen::Cleared),
            (false, _) => self.open(Screen::GameOver),
        }
        self.is_retry_wanted = self.retries_by_itself && !is_campaign;
    }

    /// Away from the run on the screen, and back to where it was started.
    pub(super) fn leave(&mut self) {
        if let Some((_, behind)) = self.feature.take() {
            self.cut_to(behind);
            return;
        }
        let span = self.outing.as_ref().map(|it| it.replay.setup().span);
        self.retire();
        match span {
            _ if self.has_score_to_sign() => self.cut_to(Screen::NameEntry),
            None | Some(Span::Campaign) => self.cut_to(Screen::Title),
            Some(span) => {
                self.cut_to(Screen::Practice);
                let row = self.items().position(|it| it == Item::Rehearse(span));
                self.cursor = row.unwrap_or(0);
            }
        }
    }

    fn sign(&mut self) {
        self.sign_scores();
        self.open(match &self.outing {
            Some(outing) if outing.world().is_cleared() => Screen::Cleared,
            Some(_) => Screen::GameOver,
            None => Screen::Scores,
        });
    }

    /// Puts away the run being played, keeping its score and its recording.
    fn retire(&mut self) {
        self.feature = None;
        self.enter_score();
        if let Some(Outing { mut replay, .. }) = self.outing.take() {
            replay.takes.shrink_to_fit();
            self.recordings.push_front(replay);
            self.recordings.truncate(RECORDINGS_KEPT);
        }
    }
}
