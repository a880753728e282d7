//! Watching a replay: holding, slowing and winding it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use cldc::{FRAMES_PER_SECOND, Frames};
use handset::{Key, Keys};

use crate::text::{self, Phrase};
use crate::{Replay, Run, controls};

/// Frames of a replay that pass in one while it is wound either way, and the reverse in slow motion.
const FAST: Frames = 4;
/// A copy of a run holds the whole bullet pool, so there are only this many.
const CHECKPOINTS: Frames = 32;
/// How far a replay is played ahead. Winding past that is slower.
const LONGEST_SCAN: Frames = 30 * 60 * FRAMES_PER_SECOND;
/// Instructions of playing ahead as it is opened, which are enough for the whole campaign, and in each frame after.
const FIRST_SCAN: u32 = 600_000_000;
const LATER_SCAN: u32 = 10_000_000;

#[derive(Clone)]
pub(super) struct Viewer {
    pub is_held: bool,
    pub is_slow: bool,
    /// The number of each stage that it reaches, and the frame before its first.
    pub stages: Vec<(u32, Frames)>,
    checkpoints: Vec<Run>,
    /// As far as it has been played ahead, until that is done.
    ahead: Option<Box<Run>>,
    clock: Frames,
}

impl Viewer {
    pub fn of(replay: &Replay) -> Self {
        let run = Run::new(replay.setup().clone());
        let mut viewer = Self {
            is_held: false,
            is_slow: false,
            stages: Vec::from([(run.world.stage_number(), 0)]),
            checkpoints: Vec::from([run.clone()]),
            ahead: Some(Box::new(run)),
            clock: 0,
        };
        viewer.scan(replay, FIRST_SCAN);
        viewer
    }

    /// Plays ahead for so many instructions, noting stages and keeping checkpoints.
    fn scan(&mut self, replay: &Replay, mut instructions: u32) {
        let length = replay.frames().min(LONGEST_SCAN);
        let spacing = length.div_ceil(CHECKPOINTS).max(4 * FRAMES_PER_SECOND);
        while instructions > 0
            && let Some(run) = &mut self.ahead
        {
            let stage = run.world.stage_number();
            let input = replay
                .input_for(&run.world)
                .filter(|_| run.world.frame() < length);
            let work = input
                .map(|it| run.tick(it))
                .filter(|_| replay.compare(&run.world).is_ok());
            let Some(work) = work else {
                self.ahead = None;
                break;
            };
            instructions = instructions.saturating_sub(work.totals().all_instructions());
            let frame = run.world.frame();
            if run.world.stage_number() != stage {
                self.stages.push((stage + 1, frame));
            }
            if frame.is_multiple_of(spacing) {
                self.checkpoints.push(Run::clone(run));
            }
        }
    }

    /// The frame to show after this one. A finger on the screen hurries it, as Right does.
    pub fn next_frame(
        &mut self,
        replay: &Replay,
        frame: Frames,
        keys: Keys,
        is_touched: bool,
    ) -> Frames {
        self.scan(replay, LATER_SCAN);
        let pressed = |these: [Key; 2]| these.into_iter().any(|it| keys.was_pressed(it));
        let input = controls::input(keys);
        self.clock += 1;
        self.is_held ^= input.bell;
        self.is_slow ^= pressed([Key::Down, Key::Num8]);
        match self.is_held {
            true if pressed([Key::Left, Key::Num4]) => frame.saturating_sub(1),
            true => frame + Frames::from(pressed([Key::Right, Key::Num6])),
            false if input.dx < 0 => frame.saturating_sub(FAST),
            false if input.dx > 0 || is_touched => frame + FAST,
            false => frame + Frames::from(!self.is_slow || self.clock.is_multiple_of(FAST)),
        }
    }

    /// A better place than `from` to play on from, in order to reach `frame`.
    pub fn checkpoint(&self, from: Frames, frame: Frames) -> Option<&Run> {
        let nearest = self
            .checkpoints
            .iter()
            .rfind(|it| it.world.frame() <= frame)?;
        (frame < from || nearest.world.frame() > from + FAST).then_some(nearest)
    }

    pub fn caption(&self) -> Phrase {
        match (self.is_held, self.is_slow) {
            (true, _) => text::HELD_REPLAY_KEYS,
            (false, true) => text::SLOW_REPLAY_KEYS,
            (false, false) => text::REPLAY_KEYS,
        }
    }
}
