//! How to play, on its own pages and in the first stage, with the player's own keys.

use alloc::string::String;

use cldc::{FRAMES_PER_SECOND, Frames};
use handset::lcd::{StackString, stack_format};

use super::{App, Screen};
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

pub(super) struct Lesson {
    pub title: &'static str,
    pub picture: Picture,
    pub text: fn(&ControlNames) -> StackString,
}

pub(super) const LESSONS: [Lesson; 4] = [
    Lesson {
        title: "Dodge",
        picture: Picture::Dodging,
        text: |names| {
            let or = if names.steer.is_empty() { "" } else { " or " };
            stack_format!(
                "Steer by {}{or}dragging. Only the dot at your heart can be hit. Hold {} to slow.",
                names.steer,
                &*key('0', &names.focus),
            )
        },
    },
    Lesson {
        title: "Golden Bell",
        picture: Picture::Bell,
        text: |names| {
            stack_format!(
                "{} or a second finger raises a shield for 2 coins. It works even just after a hit.",
                &*key('5', &names.bell),
            )
        },
    },
    Lesson {
        title: "The toll",
        picture: Picture::Bell,
        text: |_| {
            "Bullets stick to the Bell. Press again to ring it: the more, the richer. At 72 it cracks."
                .into()
        },
    },
    Lesson {
        title: "Rewards",
        picture: Picture::Pickups,
        text: |_| {
            "Peaches widen your shot. Brush past bullets to earn coins. Quick kills pay triple."
                .into()
        },
    },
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
        let press = match self.pointers.is_touched() {
            true => "Tap a second finger".into(),
            false => stack_format!("Press {}", &*key('5', &self.control_names.bell)),
        };
        match world.player.bell {
            1.. if world.can_toll() && is_ripe => Some(stack_format!("{} to toll!", &*press)),
            1.. => Some("Fly into the bullets to catch them!".into()),
            0 => {
                let is_time = world.frame() < PROMPTING && world.bullet_count() >= WORTH_CATCHING;
                (is_time && world.can_afford_bell())
                    .then(|| stack_format!("{} to raise the Bell", &*press))
            }
        }
    }
}
