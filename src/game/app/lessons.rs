//! How to play, with the player's own keys.

use alloc::string::String;

use handset::lcd::{StackString, stack_format};

use crate::view::Picture;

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

pub(super) const LESSONS: [Lesson; 3] = [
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
        title: "Rewards",
        picture: Picture::Pickups,
        text: |_| {
            "Peaches widen your shot. Brush past bullets to score, and end an attack unhit for a \
             bonus."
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
