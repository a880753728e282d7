//! What the handset's keys mean in a menu.

use cldc::Frames;
use handset::Key::{self, *};
use handset::Keys;

/// A held arrow repeats in a menu after this long, and then this often.
const REPEAT_DELAY: Frames = 10;
const REPEAT_INTERVAL: Frames = 3;

/// A wish in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Up is -1 and down is 1.
    Move(i32),
    /// Left is -1 and right is 1.
    Turn(i32),
    Choose,
    LeftSoft,
    RightSoft,
}

const COMMANDS: [([Key; 2], Command); 7] = [
    ([RightSoft, RightSoft], Command::RightSoft),
    ([LeftSoft, LeftSoft], Command::LeftSoft),
    ([Fire, Num5], Command::Choose),
    ([Up, Num2], Command::Move(-1)),
    ([Down, Num8], Command::Move(1)),
    ([Left, Num4], Command::Turn(-1)),
    ([Right, Num6], Command::Turn(1)),
];

/// Turns presses into commands, and repeats a held arrow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Commands {
    /// Which of [`COMMANDS`] is held, and for how long.
    held: Option<(usize, Frames)>,
}

impl Commands {
    pub fn next(&mut self, keys: Keys) -> Option<Command> {
        let was_pressed = |(these, _): &([Key; 2], _)| these.iter().any(|&it| keys.was_pressed(it));
        if let Some(index) = COMMANDS.iter().position(was_pressed) {
            self.held = Some((index, 0));
            return Some(COMMANDS[index].1);
        }
        let (index, frames) = self.held.take()?;
        let (these, command) = COMMANDS[index];
        let is_arrow = matches!(command, Command::Move(_) | Command::Turn(_));
        if !is_arrow || !these.iter().any(|&key| keys.is_down(key)) {
            return None;
        }
        self.held = Some((index, frames + 1));
        (frames >= REPEAT_DELAY && frames.is_multiple_of(REPEAT_INTERVAL)).then_some(command)
    }

    /// An arrow still held from the last screen must be pressed again.
    pub fn forget(&mut self) {
        self.held = None;
    }
}
