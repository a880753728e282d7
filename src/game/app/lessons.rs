//! How to play, on its own pages and in the first stage, with the player's own keys.

use alloc::string::String;

use cldc::{FRAMES_PER_SECOND, Frames};
use handset::lcd::{StackString, stack_format};

use super::{App, Screen};
use crate::text::{self, Phrase};
use crate::view::Picture;

/// The first stage suggests the Bell for this long, whenever there are this many bullets.
const PROMPTING: Frames = 45 * FRAMES_PER_SECOND;
const WORTH_CATCHING: usize = 24;

/// What the host calls the controls that are bound to each action. Any may be empty.
#[derive(Clone, Debug, Default)]
pub struct ControlNames {
    pub steer: String,
    pub focus: String,
    pub bell: String,
    pub mute: String,
}

/// Each one's title, picture and words.
pub(super) const LESSONS: [(Phrase, Picture, Phrase); 4] = [
    (text::DODGE, Picture::Dodging, text::DODGE_LESSON),
    (text::GOLDEN_BELL, Picture::Bell, text::BELL_LESSON),
    (text::THE_TOLL, Picture::Bell, text::TOLL_LESSON),
    (text::REWARDS, Picture::Pickups, text::REWARDS_LESSON),
];

/// A key of the handset's, and the control that presses it.
pub(super) fn key(legend: char, control: &str) -> StackString {
    match control {
        "" => stack_format!("{legend}"),
        _ => stack_format!("{legend} ({control})"),
    }
}

impl App {
    /// What to do next, for someone in the first stage who has never tolled.
    pub(super) fn prompt(&self) -> Option<StackString> {
        let is_learning = self.screen == Screen::Fight && !self.save.options.has_tolled;
        let world = self
            .shown()
            .filter(|it| is_learning && it.is_persons())?
            .world();
        let toll = world.campaign().rules.toll.as_ref();
        let toll = toll.filter(|_| world.stage_number() == 1 && world.boss_fight.is_none())?;
        let is_ripe = world.catch.count() >= toll.great || world.player.bell < FRAMES_PER_SECOND;
        let (raise, ring) = match self.pointers.is_touched() {
            true => (text::TAP_TO_RAISE, text::TAP_TO_TOLL),
            false => (text::PRESS_TO_RAISE, text::PRESS_TO_TOLL),
        };
        let is_time = world.frame() < PROMPTING && world.bullet_count() >= WORTH_CATCHING;
        let phrase = match world.player.bell {
            1.. if world.can_toll() && is_ripe => ring,
            1.. => text::FLY_IN,
            0 if is_time && world.can_afford_bell() => raise,
            0 => return None,
        };
        Some(self.fill(phrase, &[&key('5', &self.control_names.bell)]))
    }

    pub(super) fn lesson(&self) -> StackString {
        let names = &self.control_names;
        let focus = key('0', &names.focus);
        let phrase = LESSONS[self.cursor].2;
        if phrase != text::DODGE_LESSON {
            self.fill(phrase, &[&key('5', &names.bell)])
        } else if names.steer.is_empty() {
            self.fill(text::DODGE_LESSON_BY_TOUCH, &[&"", &focus])
        } else {
            self.fill(phrase, &[&names.steer, &focus])
        }
    }
}
