//! From one screen to the next.

use cldc::{Frames, Named};

use super::commands::Command;
use super::lessons::LESSONS;
use super::screen::Item;
use super::settings::Setting;
use super::{App, Screen};
use crate::Difficulty;
use crate::campaign::Span;
use crate::save::{Mode, Table};

/// A click this soon after the player's return was only meant to bring the window forward.
const RETURN_LOCKOUT: Frames = 8;

impl App {
    /// The player has gone elsewhere, so nothing may go on or start without them.
    pub(crate) fn interrupt(&mut self) {
        self.pause_fight();
        self.is_retry_wanted = false;
        self.steering = Default::default();
        self.pointers.release_all();
    }

    /// The player is back.
    pub fn welcome_back(&mut self) {
        if self.session.is_some() {
            self.pointers.ignore_taps(RETURN_LOCKOUT);
        }
    }

    /// Goes from the title to signing a score, if one is still to be signed.
    pub fn offer_to_sign(&mut self) {
        if self.screen == Screen::Title && self.has_score_to_sign() {
            self.open(Screen::NameEntry);
        }
    }

    /// Does nothing outside a fight.
    pub(super) fn pause_fight(&mut self) {
        if self.screen == Screen::Fight {
            self.open(Screen::Paused);
        }
    }

    pub(super) fn handle(&mut self, command: Command) {
        use Command::*;
        match (self.screen, command) {
            (Screen::Fight, RightSoft) => self.pause_fight(),
            (Screen::Fight, _) => {}
            (Screen::Demo, Choose | LeftSoft) => {
                self.leave();
                self.open(Screen::Difficulty);
            }
            (Screen::Demo, _) => self.leave(),

            (Screen::Briefing, Choose | LeftSoft) => {
                self.save.options.has_read_help = true;
                self.attempt(Item::Begin(self.save.options.difficulty));
            }
            (Screen::Briefing, RightSoft) => self.step_cursor(1, LESSONS.len()),
            (Screen::Help, Choose | LeftSoft) if self.cursor + 1 == LESSONS.len() => self.back(),
            (Screen::Help, Choose | LeftSoft) => self.cursor += 1,
            (Screen::Briefing | Screen::Help, Move(by) | Turn(by)) => {
                self.step_cursor(by, LESSONS.len());
            }

            (Screen::Scores, Turn(by)) => self.step_cursor(by, Difficulty::ALL.len()),
            (Screen::Scores, Move(by)) => self.step_table(by),
            (Screen::Scores, Choose | LeftSoft) => self.step_cursor(1, Difficulty::ALL.len()),

            (Screen::NameEntry, _) => self.handle_in_name_entry(command),

            (Screen::StageResult, Choose | LeftSoft) => self.cut_to(Screen::Fight),
            (Screen::StageResult, RightSoft) if !self.hits().is_empty() => self.open(Screen::Hits),
            (Screen::Hits, Turn(1)) => self.watch_hit(),
            (Screen::Difficulty, Turn(by)) => self.turn(Setting::Rider, by),
            (Screen::Story | Screen::Ending, Choose | LeftSoft) => self.read_on(),
            (Screen::Story | Screen::Ending, RightSoft) => self.skip_story(),
            (Screen::Story | Screen::Ending, _) => {}
            (Screen::GameOver | Screen::Cleared, LeftSoft) => self.attempt(Item::Retry),

            (_, RightSoft) => self.back(),
            (_, Move(by)) => self.step_cursor(by, self.items().count()),
            (_, Turn(by)) => {
                if let Some(Item::Setting(setting)) = self.item() {
                    self.turn(setting, by);
                }
            }
            (_, Choose | LeftSoft) => {
                if let Some(item) = self.item() {
                    self.attempt(item);
                }
            }
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        let from = core::mem::replace(&mut self.screen, screen);
        self.opened_at = self.clock;
        self.touched_at = self.clock;
        self.commands.forget();
        self.pointers.ignore_taps(screen.tap_lockout());
        self.is_retry_wanted = false;
        match screen {
            Screen::Difficulty => self.put_cursor_on(Item::Begin(self.save.options.difficulty)),
            Screen::Scores => self.show_table(Table {
                difficulty: self.save.options.difficulty,
                mode: Mode::Campaign,
                rider: self.save.options.rider,
            }),
            Screen::Hits => self.cursor = self.hits().len().saturating_sub(1),
            _ => self.put_cursor_on(Item::Open(from)),
        }
    }

    /// Opens a screen that has another picture behind it.
    pub(super) fn cut_to(&mut self, screen: Screen) {
        self.open(screen);
        self.faded_at = self.clock;
    }

    pub(super) fn step_cursor(&mut self, by: i32, count: usize) {
        self.cursor = (self.cursor as i32 + by).rem_euclid(count.max(1) as i32) as usize;
    }

    pub(super) fn choose(&mut self, item: Item) {
        match item {
            Item::Open(screen) => self.open(screen),
            Item::Begin(difficulty) => {
                self.save.options.difficulty = difficulty;
                match self.save.options.has_read_help {
                    true => self.begin(Span::Campaign),
                    false => self.open(Screen::Briefing),
                }
            }
            Item::Start(span) => self.begin(span),
            Item::Hit(index) => self.practise_hit(index),
            Item::Jump(_, frame) => self.wind_replay_to(frame),
            Item::Share => self.shared = self.result_to_share(),
            Item::Setting(setting) => self.turn(setting, 1),
            Item::Resume | Item::Continue => self.open(Screen::Fight),
            Item::ResumeWaiting => self.resume_waiting(),
            Item::Retry => self.retry(),
            Item::Watch => {
                let latest = self.recordings().next().map(|(it, _)| it.clone());
                latest.into_iter().for_each(|replay| self.watch(replay));
            }
            Item::Leave => self.leave(),
            Item::Answer(is_sure) => self.answer(is_sure),
        }
    }

    /// What the right soft key does in a menu.
    fn back(&mut self) {
        match self.screen {
            Screen::Title | Screen::StageResult => {}
            Screen::Paused => self.open(Screen::Fight),
            Screen::Options if self.shown().is_some() => self.open(Screen::Paused),
            Screen::GameOver | Screen::Cleared | Screen::ReplayEnd => self.attempt(Item::Leave),
            Screen::Question => self.answer(false),
            Screen::Hits => self.open(self.end_screen().unwrap_or(Screen::Title)),
            _ => self.open(Screen::Title),
        }
    }
}
