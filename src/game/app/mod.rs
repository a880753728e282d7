//! The screens around the game, worked by the handset's keys.
//!
//! An [`App`] is on one [`Screen`] at a time. `screen` lists what each offers, `flow` says what
//! choosing does, `runs` starts and ends runs, and `pages` puts it into words. The world never reads
//! any of it.

mod audio;
mod commands;
mod flow;
mod lessons;
mod name_entry;
mod outcome;
mod pages;
mod question;
mod records;
mod results;
mod run_log;
mod runs;
mod screen;
mod session;
mod settings;
mod steering;
mod story;
mod tables;
#[cfg(test)]
mod tests;
mod touch;
mod viewer;

use alloc::collections::VecDeque;
use alloc::rc::Rc;
use alloc::string::String;
use core::fmt::Display;

use cldc::{FRAMES_PER_SECOND, Frames, Hash, Random, Work};
use handset::lcd::{Framebuffer, StackString};
use handset::{FRAME_BUDGET, Key, Keys, Micros, Pointers};

pub use lessons::ControlNames;
pub use name_entry::Typing;
pub use outcome::Outcome;
pub use screen::Screen;

use super::save::{Mode, MotionOption, Save};
use super::sound::{Sound, Sounds};
use super::text::{self, Language, Phrase};
use super::view::{View, ViewOptions, darken};
use super::world::Status;
use super::{Campaign, Date, Difficulty, Replay, Rider, Run, controls};
use commands::Commands;
use question::Question;
use screen::Item;
use session::Session;
use steering::Steering;

/// Frames at the start of a fight in which the Bell's keys do nothing.
const BELL_LOCKOUT: Frames = 6;
const IDLE_BEFORE_DEMO: Frames = 10 * FRAMES_PER_SECOND;
const DEMO_LENGTH: Frames = 30 * FRAMES_PER_SECOND;
const WAIT_BEFORE_RETRY: Frames = 3 * FRAMES_PER_SECOND;
/// A new backdrop comes up out of the dark in this many frames.
const FADE: Frames = 6;

/// The whole game, from the title to the score table.
#[derive(Clone)]
pub struct App {
    pub save: Save,
    /// What the player's system asks for, which the `Auto` option follows.
    pub prefers_reduced_motion: bool,
    /// The handset is keeping the game below full speed.
    pub is_held_back: bool,
    pub steering: Steering,
    pub control_names: ControlNames,
    pub language: Language,
    /// In UTC, so that it is the same for everyone.
    pub today: Date,
    /// A result that the player has asked to share, until the host takes it.
    pub shared: Option<String>,
    /// The stages are someone's own, so there is no story to tell and no challenge to share.
    pub has_own_stages: bool,
    load: Rc<dyn Fn(Difficulty) -> Rc<Campaign>>,
    /// The one last loaded. Its scenes are the same at every difficulty.
    campaign: Rc<Campaign>,
    seeds: Random,
    screen: Screen,
    /// The row, page or letter that the keys act on.
    cursor: usize,
    /// The score table that was last asked for, at whichever difficulty.
    wanted_table: (Mode, Rider),
    commands: Commands,
    pointers: Pointers,
    /// As the last frame saw them.
    keys: Keys,
    question: Option<Question>,
    sounds: Sounds,
    clock: Frames,
    /// The clock when the screen opened, when its backdrop changed, and when a key was last down.
    opened_at: Frames,
    faded_at: Frames,
    touched_at: Frames,
    /// The run being played.
    session: Option<Session>,
    /// A demo or a replay shown in front of it, and the screen to go back to.
    watched: Option<(Session, Screen)>,
    /// A stored campaign that is not being played here, and whether some of it was slowed.
    waiting: Option<(Replay, bool)>,
    /// The runs of this visit that are over, latest first.
    recordings: VecDeque<(Replay, Outcome)>,
    /// Practice has ended, and no key has shown that someone would rather have the menu.
    is_retry_wanted: bool,
}

impl App {
    /// On the title screen. `load` gives the campaign at a difficulty, and every run's seed follows
    /// from `seed`.
    pub fn new(load: impl Fn(Difficulty) -> Rc<Campaign> + 'static, save: Save, seed: u64) -> Self {
        Self {
            campaign: load(save.options.difficulty),
            save,
            prefers_reduced_motion: false,
            is_held_back: false,
            steering: Steering::default(),
            control_names: ControlNames::default(),
            language: Language::default(),
            today: Date::default(),
            shared: None,
            has_own_stages: false,
            load: Rc::new(load),
            seeds: Random::new(seed),
            screen: Screen::Title,
            cursor: 0,
            wanted_table: (Mode::Campaign, Rider::default()),
            commands: Commands::default(),
            pointers: Pointers::default(),
            keys: Keys::default(),
            question: None,
            sounds: Sounds::default(),
            clock: 0,
            opened_at: 0,
            faded_at: 0,
            touched_at: 0,
            session: None,
            watched: None,
            waiting: None,
            recordings: VecDeque::new(),
            is_retry_wanted: false,
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The run's frames, or the app's own where there is no run.
    pub fn frame(&self) -> Frames {
        self.run().map_or(self.clock, |run| run.world().frame())
    }

    /// The run on the screen, in play or behind a page.
    pub fn run(&self) -> Option<&Run> {
        self.session_on_screen().map(|session| &session.run)
    }

    /// The run on the screen, if more is painted than a person's fight alone: a caption, a prompt, a
    /// page or a fade.
    pub(crate) fn run_under_overlay(&self) -> Option<&Run> {
        let is_plain = self.screen == Screen::Fight && self.is_person_playing() && self.fade() == 0;
        self.run()
            .filter(|_| !is_plain || self.prompt().is_some() || self.aside().is_some())
    }

    /// The work of moving the run on the screen to the frame that it is at.
    pub(crate) fn logic(&self) -> Work {
        self.session_on_screen()
            .map_or(Work::default(), |it| it.work)
    }

    /// A fingerprint of the screen, the cursor and the run.
    pub(crate) fn hash(&self) -> u32 {
        let run = self.shown().map_or(0, |it| it.world().hash());
        let words = [self.clock, self.screen as u32, self.cursor as u32, run];
        words.into_iter().fold(Hash::START, Hash::word).finish()
    }

    /// Whether a run is going on, with no page over it.
    pub(crate) fn is_in_play(&self) -> bool {
        matches!(self.screen, Screen::Fight | Screen::Demo)
    }

    /// The keys that the last frame saw, those under thumbs among them.
    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// Whether nothing would be lost by starting afresh, but for the recordings.
    pub fn is_idle(&self) -> bool {
        matches!(self.screen, Screen::Title | Screen::Demo)
    }

    /// The time from one frame to the next.
    pub(crate) fn frame_period(&self) -> Micros {
        match self.screen == Screen::Fight && self.is_person_playing() {
            true => FRAME_BUDGET * 100 / Micros::from(self.save.options.speed_percent),
            false => FRAME_BUDGET,
        }
    }

    /// Plays one frame. Allocates only as a screen changes, as an attack begins or ends, or as
    /// a replay is wound.
    pub(crate) fn tick(&mut self, keys: Keys) {
        let keys = keys | self.pointers.poll();
        self.keys = keys;
        self.clock += 1;
        self.sounds.tick();
        // The key that silenced every phone.
        self.save.options.is_muted ^= keys.was_pressed(Key::Pound);
        let is_late_bell = self.ignores_late_bell(keys);
        let command = self.commands.next(keys);
        if let Some(command) = command.filter(|_| !self.is_locked() && !is_late_bell) {
            self.touched_at = self.clock;
            self.is_retry_wanted = false;
            self.sound_command(command);
            self.handle(command);
        }
        if self.screen != Screen::Fight {
            self.steering.cancel_drag();
        }
        let is_idle_for = |frames| self.clock - self.touched_at >= frames;
        match self.screen {
            Screen::Title if is_idle_for(IDLE_BEFORE_DEMO) => self.start_demo(),
            Screen::Demo if is_idle_for(DEMO_LENGTH) => self.leave(),
            Screen::Fight | Screen::Demo => self.play(keys),
            Screen::StageResult => self.sound_count(),
            _ if self.frames_to_retry() == Some(0) => self.retry(),
            _ => {}
        }
    }

    /// Covers the whole screen. `view` must have loaded [`run`](Self::run).
    pub(crate) fn paint(&self, view: &mut View, screen: &mut Framebuffer) {
        let has_page = !self.is_in_play();
        let prompt = self.prompt();
        match self.run() {
            Some(run) => view.paint_run(screen, run, self.view_options(prompt.as_deref())),
            None if self.reduces_motion() => view.paint_landscape(screen, self.screen.variant(), 0),
            None => view.paint_landscape(screen, self.screen.variant(), self.clock),
        }
        let shade = if has_page && self.run().is_some() && self.screen != Screen::Story {
            2
        } else {
            0
        };
        darken(screen, self.fade().max(shade));
        if has_page {
            self.with_page(|page| view.paint_page(screen, page, self.clock));
        }
    }

    /// Someone still reaching for the Bell does not mean to spend a continue. Fire does both, so it
    /// counts only once it has been left alone for a moment.
    fn ignores_late_bell(&mut self, keys: Keys) -> bool {
        let is_late =
            keys.was_pressed(Key::Num5) || keys.was_pressed(Key::Fire) && self.is_locked();
        let is_late = is_late && self.item() == Some(Item::Continue);
        if is_late {
            self.opened_at = self.clock;
        }
        is_late
    }

    fn play(&mut self, keys: Keys) {
        // The press that closed a menu may well be followed by another.
        let is_early = self.age() <= BELL_LOCKOUT;
        let mut input = controls::input(keys);
        input.bell &= !is_early;
        let is_slowed = self.frame_period() > FRAME_BUDGET || self.is_held_back;
        let viewing_keys = if self.age() == 0 {
            Keys::default()
        } else {
            keys
        };
        let watched = self.watched.as_mut().map(|(session, _)| session);
        let Some(session) = watched.or(self.session.as_mut()) else {
            return;
        };
        session.is_slowed |= is_slowed;
        let frame = session.world().frame();
        if !session.view(viewing_keys, self.pointers.is_touched()) {
            session.advance(self.steering.apply(input, session.world()));
        }
        if session.world().frame() <= frame && !session.is_finished() {
            return;
        }
        if self.screen == Screen::Fight {
            self.sounds.join(session.run.feedback.sounds);
        }
        let status = session.world().status;
        let is_finished = session.is_finished();
        let has_result = session.is_persons() && session.is_campaign();
        if status == Status::StageCleared {
            self.faded_at = self.clock;
            self.sounds.begin(Sound::Victory);
        }
        self.note_progress();
        match status {
            _ if is_finished => self.finish(),
            Status::Fallen if self.is_person_playing() => self.finish(),
            Status::StageCleared if has_result => self.open(Screen::StageResult),
            _ if self.is_dialogue_due() => self.open(Screen::Story),
            _ => {}
        }
    }

    fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> StackString {
        self.language.fill(phrase, values)
    }

    fn session_on_screen(&self) -> Option<&Session> {
        self.shown().filter(|_| !self.screen.has_landscape_behind())
    }

    fn shown(&self) -> Option<&Session> {
        let watched = self.watched.as_ref().map(|(session, _)| session);
        watched.or(self.session.as_ref())
    }

    fn is_person_playing(&self) -> bool {
        self.shown().is_some_and(Session::is_persons)
    }

    /// Frames since the screen opened.
    fn age(&self) -> Frames {
        self.clock - self.opened_at
    }

    /// Levels of darkness that the backdrop has yet to come up from.
    fn fade(&self) -> i32 {
        FADE.saturating_sub(self.clock - self.faded_at) as i32
    }

    fn is_locked(&self) -> bool {
        self.age() <= self.screen.lockout()
    }

    fn frames_to_retry(&self) -> Option<Frames> {
        self.is_retry_wanted
            .then(|| WAIT_BEFORE_RETRY.saturating_sub(self.age()))
    }

    fn reduces_motion(&self) -> bool {
        match self.save.options.motion {
            MotionOption::Auto => self.prefers_reduced_motion,
            motion => motion == MotionOption::Reduced,
        }
    }

    fn view_options<'a>(&'a self, prompt: Option<&'a str>) -> ViewOptions<'a> {
        let options = &self.save.options;
        let viewer = self.shown().and_then(Session::viewer);
        ViewOptions {
            best_score: self.run().map_or(0, |it| self.best_score(&it.world.setup)),
            prompt,
            aside: self.aside(),
            caption: match self.screen {
                Screen::Demo => Some(text::DEMO),
                _ => self.shown().and_then(Session::caption),
            },
            soft_keys: match viewer {
                Some(viewer) => Some([
                    if viewer.is_held {
                        text::RESUME
                    } else {
                        text::HOLD
                    },
                    text::PAUSE,
                ]),
                None => (self.screen == Screen::Demo).then_some([text::PLAY, text::MENU]),
            },
            // A finger is as exact as it likes, so it is never told to focus.
            always_shows_hitbox: options.always_shows_hitbox || self.pointers.is_touched(),
            dims_scenery: options.dims_scenery,
            reduces_motion: self.reduces_motion(),
        }
    }
}
