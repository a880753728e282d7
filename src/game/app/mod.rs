//! The screens around the game, worked by the handset's keys.
//!
//! An [`App`] is on one [`Screen`] at a time. `screen` lists what each offers, `flow` says what
//! choosing does, and `pages` puts it into words. The world never reads any of it.

pub(super) mod controls;
mod flow;
mod listening;
mod outing;
mod pages;
mod records;
mod screen;
mod steering;
#[cfg(test)]
mod tests;
mod touch;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use alloc::vec::Vec;

pub(crate) use screen::Screen;

use super::save::{Motion, Save, Score};
use super::sound::{Sound, Sounds};
use super::view::{View, Viewing, darken};
use super::world::Status;
use super::{Campaign, Difficulty, Replay, Run};
use crate::cldc::{FRAMES_PER_SECOND, Frames, Random, Work};
use crate::handset::{FRAME_BUDGET, Key, Keys, Micros};
use crate::lcd::Framebuffer;
use controls::{Command, Commands};
use outing::Outing;
use steering::Steering;

const IDLE_BEFORE_DEMO: Frames = 10 * FRAMES_PER_SECOND;
const DEMO_LENGTH: Frames = 30 * FRAMES_PER_SECOND;
const WAIT_BEFORE_RETRY: Frames = 3 * FRAMES_PER_SECOND;
/// A new backdrop comes up out of the dark in this many frames.
const FADE: Frames = 6;

/// The whole game, from the title to the score table.
pub(crate) struct App {
    pub save: Save,
    /// What the player's system asks for, which the `Auto` option follows.
    pub prefers_reduced_motion: bool,
    /// The handset is keeping the game below full speed.
    pub is_held_back: bool,
    pub steering: Steering,
    load: Box<dyn Fn(Difficulty) -> Rc<Campaign>>,
    /// At the difficulty last chosen.
    campaign: Rc<Campaign>,
    seeds: Random,
    screen: Screen,
    /// The row, page or letter that the keys act on.
    cursor: usize,
    commands: Commands,
    /// What a finger has asked for since the last frame.
    touched: Option<Command>,
    sounds: Sounds,
    clock: Frames,
    /// The clock when the screen opened, when its backdrop changed, and when a key was last down.
    opened_at: Frames,
    faded_at: Frames,
    touched_at: Frames,
    /// The run being played.
    outing: Option<Outing>,
    /// A demo or a replay shown in front of it, and the screen to go back to.
    feature: Option<(Outing, Screen)>,
    /// The runs of this visit that are over, latest first.
    recordings: VecDeque<Replay>,
    /// Scores that went into the table under the last name used, and have yet to be signed.
    unsigned: Vec<Score>,
    is_trainer: bool,
    retries_by_itself: bool,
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
            load: Box::new(load),
            seeds: Random::new(seed),
            screen: Screen::Title,
            cursor: 0,
            commands: Commands::default(),
            touched: None,
            sounds: Sounds::default(),
            clock: 0,
            opened_at: 0,
            faded_at: 0,
            touched_at: 0,
            outing: None,
            feature: None,
            recordings: VecDeque::new(),
            unsigned: Vec::new(),
            is_trainer: false,
            retries_by_itself: true,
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
        let shown = self.shown().filter(|_| !self.screen.stands_on_vista());
        shown.map(|outing| &outing.run)
    }

    /// The run on the screen, if a pilot or a replay is playing it.
    pub fn run_being_watched(&self) -> Option<&Run> {
        self.run()
            .filter(|_| self.screen == Screen::Fight && !self.is_person_playing())
    }

    /// The runs of this visit, latest first, starting with the one under way.
    pub fn recordings(&self) -> impl Iterator<Item = &Replay> {
        let current = self.outing.iter().map(|outing| &outing.replay);
        current.chain(&self.recordings).take(flow::RECORDINGS_KEPT)
    }

    /// A person's run that could go on, and whether some of it was slowed.
    pub fn unfinished(&self) -> Option<(&Replay, bool)> {
        let outing = self.outing.as_ref();
        let outing = outing.filter(|it| it.is_persons() && !it.is_finished())?;
        Some((&outing.replay, outing.is_slowed))
    }

    /// Whether nothing would be lost by starting afresh, but for the recordings.
    pub fn is_idle(&self) -> bool {
        matches!(self.screen, Screen::Title | Screen::Demo)
    }

    /// The time from one frame to the next.
    pub fn frame_period(&self) -> Micros {
        match self.screen == Screen::Fight && self.is_person_playing() {
            true => FRAME_BUDGET * 100 / Micros::from(self.save.options.speed_percent),
            false => FRAME_BUDGET,
        }
    }

    /// Plays one frame, and returns the work that it took. Allocates only as a screen changes, or
    /// as an attack is first cleared without a slip.
    pub fn tick(&mut self, keys: Keys) -> Work {
        self.clock += 1;
        self.sounds.tick();
        // The key that silenced every phone.
        self.save.options.is_muted ^= keys.was_pressed(Key::Pound);
        let command = self.commands.next(keys).or(self.touched.take());
        if let Some(command) = command.filter(|_| !self.is_locked()) {
            (self.touched_at, self.is_retry_wanted) = (self.clock, false);
            self.acknowledge(command);
            self.obey(command);
        }
        if self.screen != Screen::Fight {
            self.steering.slacken();
        }
        let is_idle_for = |frames| self.clock - self.touched_at >= frames;
        match self.screen {
            Screen::Title if is_idle_for(IDLE_BEFORE_DEMO) => self.start_demo(),
            Screen::Demo if is_idle_for(DEMO_LENGTH) => self.leave(),
            Screen::Fight | Screen::Demo => return self.play(keys),
            _ if self.frames_to_retry() == Some(0) => self.retry(),
            _ => {}
        }
        Work::default()
    }

    /// Covers the whole screen. `view` must have loaded [`run`](Self::run).
    pub fn paint(&self, view: &View, screen: &mut Framebuffer) {
        let has_page = !matches!(self.screen, Screen::Fight | Screen::Demo);
        match self.run() {
            Some(run) => view.paint_run(screen, run, self.viewing()),
            None if self.reduces_motion() => view.paint_vista(screen, self.screen.outlook(), 0),
            None => view.paint_vista(screen, self.screen.outlook(), self.clock),
        }
        let shade = if has_page && self.run().is_some() {
            2
        } else {
            0
        };
        let fade = FADE.saturating_sub(self.clock - self.faded_at) as i32;
        darken(screen, fade.max(shade));
        if has_page {
            self.with_page(|page| view.paint_page(screen, page, self.clock));
        }
    }

    fn play(&mut self, keys: Keys) -> Work {
        let mut input = controls::input(keys);
        // The press that closed a menu may well be followed by another.
        input.bell &= self.age() > controls::BELL_LOCKOUT;
        let is_slowed = self.frame_period() > FRAME_BUDGET || self.is_held_back;
        let feature = self.feature.as_mut().map(|(outing, _)| outing);
        let Some(outing) = feature.or(self.outing.as_mut()) else {
            return Work::default();
        };
        outing.is_slowed |= is_slowed;
        let work = outing.advance(self.steering.refine(input, outing.world()));
        if self.screen == Screen::Fight {
            outing
                .run
                .show
                .sounds
                .begun()
                .for_each(|it| self.sounds.begin(it));
        }
        let (status, is_finished) = (outing.world().status, outing.is_finished());
        if status == Status::StageCleared {
            self.faded_at = self.clock;
            self.sounds.begin(Sound::Victory);
        }
        self.note_progress();
        match status {
            _ if is_finished => self.finish(),
            Status::Fallen if self.is_person_playing() => self.finish(),
            Status::StageCleared if self.is_person_playing() => self.open(Screen::StageResult),
            _ => {}
        }
        work
    }

    fn shown(&self) -> Option<&Outing> {
        let feature = self.feature.as_ref().map(|(outing, _)| outing);
        feature.or(self.outing.as_ref())
    }

    fn is_person_playing(&self) -> bool {
        self.shown().is_some_and(Outing::is_persons)
    }

    /// Frames since the screen opened.
    fn age(&self) -> Frames {
        self.clock - self.opened_at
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
            Motion::Auto => self.prefers_reduced_motion,
            motion => motion == Motion::Reduced,
        }
    }

    fn viewing(&self) -> Viewing {
        let options = &self.save.options;
        let difficulty = self.run().map(|run| run.world().setup.difficulty());
        let best = difficulty.and_then(|it| self.save.table(it).next());
        Viewing {
            best_score: best.map_or(0, |score| score.points),
            caption: match self.screen {
                Screen::Demo => Some("Demo"),
                _ => self.shown().and_then(Outing::caption),
            },
            soft_keys: (self.screen == Screen::Demo).then_some(["Play", "Menu"]),
            // A finger is as exact as it likes, so it is never told to focus.
            always_shows_hitbox: options.always_shows_hitbox || self.steering.is_touched,
            dims_scenery: options.dims_scenery,
            reduces_motion: self.reduces_motion(),
        }
    }
}
