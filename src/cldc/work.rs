//! Work counted where it is done, for a handset's profile to put a price on.

use core::ops::{Add, Index};

use crate::{Named, Operation, named_enum};

named_enum! {
    /// A kind of work that takes a phone time.
    #[non_exhaustive]
    pub enum Task {
        /// One bullet, shot, enemy or spark created or moved by a frame.
        Update = "update",
        /// One test of two shapes against each other.
        Collision = "collision",
        /// One square root or arctangent.
        Root = "root",
        /// One call that draws, whatever its size.
        DrawCall = "draw_call",
        /// One pixel set to a flat colour.
        PixelFilled = "pixel_filled",
        /// One pixel of an image's rectangle, whether it shows or is masked.
        PixelBlitted = "pixel_blitted",
        /// One pixel sent to the panel.
        PixelFlushed = "pixel_flushed",
        /// One WebAssembly instruction that is no part of the other kinds, such as all of a cartridge's.
        Instruction = "instruction",
    }
}

impl Task {
    /// Those that a call to draw is made of.
    const DRAWING: [Self; 3] = [Self::DrawCall, Self::PixelFilled, Self::PixelBlitted];

    /// As a report shows it.
    #[doc(hidden)]
    pub const fn label(self) -> &'static str {
        match self {
            Self::Update => "updates",
            Self::Collision => "collision tests",
            Self::Root => "roots",
            Self::DrawCall => "draw calls",
            Self::PixelFilled => "pixels filled",
            Self::PixelBlitted => "pixels blitted",
            Self::PixelFlushed => "pixels flushed",
            Self::Instruction => "instructions",
        }
    }
}

named_enum! {
    /// What time or memory is spent on.
    pub enum CostOwner {
        Scenery = "scenery",
        Bullets = "bullets",
        Shots = "shots",
        Enemies = "enemies",
        Effects = "effects",
        Hud = "hud",
        /// With the Bell and the pickups.
        Player = "player",
        /// The back buffer, and sending it to the panel.
        Screen = "screen",
        /// All that is no one else's, which is all that a cartridge does.
        Game = "game",
    }
}

type ByTask = [u32; Task::ALL.len()];

/// How often each [`Task`] was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    counts: ByTask,
    operations: [u32; Operation::ALL.len()],
    /// Each owner's share of the counts of [`Task::DRAWING`]. The game has what is left, so its row, the last,
    /// keeps all that has been shared out.
    drawing: [[u32; Task::DRAWING.len()]; CostOwner::ALL.len()],
}

/// Work by kind alone, which is all that its price depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub counts: ByTask,
    /// Those that a phone's VM runs for each kind. Drawing was native code, and has none.
    pub instructions: ByTask,
}

impl Work {
    #[doc(hidden)]
    #[inline]
    pub fn count(&mut self, task: Task, times: usize) {
        self.counts[task as usize] += times as u32;
    }

    /// Counts `operation`, and the task that it is one of.
    #[doc(hidden)]
    #[inline]
    pub fn add_operation(&mut self, operation: Operation, times: usize) {
        self.operations[operation as usize] += times as u32;
        self.counts[operation.task() as usize] += times as u32 * operation.units();
    }

    /// Gives `operation`'s owner all the drawing that has no owner yet, and counts it for each call.
    #[doc(hidden)]
    #[inline]
    pub fn attribute_drawing(&mut self, operation: Operation) {
        let calls = self.give_drawing_to(operation.owner());
        self.add_operation(operation, calls as usize);
    }

    /// Returns how many calls that was.
    #[inline]
    fn give_drawing_to(&mut self, owner: CostOwner) -> u32 {
        let [.., shared_out] = &mut self.drawing;
        let now = Task::DRAWING.map(|it| self.counts[it as usize]);
        let before = core::mem::replace(shared_out, now);
        for (place, own) in self.drawing[owner as usize].iter_mut().enumerate() {
            *own += now[place] - before[place];
        }
        now[0] - before[0]
    }

    #[doc(hidden)]
    pub fn operation_count(&self, operation: Operation) -> u32 {
        self.operations[operation as usize]
    }

    #[doc(hidden)]
    pub fn totals(&self) -> Totals {
        let mut totals = self.totals_of_operations(|_| true);
        totals.counts = self.counts;
        totals.instructions[Task::Instruction as usize] = self[Task::Instruction];
        totals
    }

    /// Those of all the owners add up to [`totals`](Self::totals).
    #[doc(hidden)]
    pub fn totals_of(&self, owner: CostOwner) -> Totals {
        if owner == CostOwner::Game {
            let others = CostOwner::ALL.iter().filter(|&&it| it != owner);
            let take = |left: Totals, &other| left.zip(self.totals_of(other), |a, b| a - b);
            return others.fold(self.totals(), take);
        }
        let mut totals = self.totals_of_operations(|it| it.owner() == owner);
        for (task, count) in Task::DRAWING.into_iter().zip(self.drawing[owner as usize]) {
            totals.counts[task as usize] = count;
        }
        if owner == CostOwner::Screen {
            totals.counts[Task::PixelFlushed as usize] = self[Task::PixelFlushed];
        }
        totals
    }

    fn totals_of_operations(&self, is_wanted: impl Fn(Operation) -> bool) -> Totals {
        let mut totals = Totals::default();
        let operations = Operation::ALL.iter().copied().zip(self.operations);
        for (operation, times) in operations.filter(|&(it, times)| times > 0 && is_wanted(it)) {
            let task = operation.task() as usize;
            totals.counts[task] += times * operation.units();
            totals.instructions[task] += times * operation.instructions();
        }
        totals
    }
}

impl Totals {
    /// Of every kind together.
    pub fn all_instructions(self) -> u32 {
        self.instructions.iter().sum()
    }

    /// The kinds that a report lists. A cartridge's logic is counted only in instructions.
    pub fn tasks(self) -> impl Iterator<Item = Task> {
        let has_updates = self.counts[Task::Update as usize] > 0;
        let is_listed = move |it: &Task| {
            has_updates || !matches!(it, Task::Update | Task::Collision | Task::Root)
        };
        Task::ALL.iter().copied().filter(is_listed)
    }

    /// With each figure made from its own and that of `other`.
    pub fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self {
            counts: zip(self.counts, other.counts, &join),
            instructions: zip(self.instructions, other.instructions, &join),
        }
    }
}

fn zip<T: Copy, const COUNT: usize>(
    a: [T; COUNT],
    b: [T; COUNT],
    join: impl Fn(T, T) -> T,
) -> [T; COUNT] {
    core::array::from_fn(|place| join(a[place], b[place]))
}

impl Default for Work {
    #[inline]
    fn default() -> Self {
        Self {
            counts: [0; _],
            operations: [0; _],
            drawing: [[0; _]; _],
        }
    }
}

impl Index<Task> for Work {
    type Output = u32;

    fn index(&self, task: Task) -> &u32 {
        &self.counts[task as usize]
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            counts: zip(self.counts, other.counts, u32::add),
            operations: zip(self.operations, other.operations, u32::add),
            drawing: zip(self.drawing, other.drawing, |a, b| zip(a, b, u32::add)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_goes_to_the_next_owner_named_and_the_rest_to_the_game() {
        let mut work = Work::default();
        for (calls, operation) in [(3, Operation::DrawBullet), (2, Operation::DrawHud)] {
            work.count(Task::DrawCall, calls);
            work.attribute_drawing(operation);
        }
        work.count(Task::DrawCall, 7);
        work.count(Task::Instruction, 100);
        let owners =
            [CostOwner::Bullets, CostOwner::Hud, CostOwner::Game].map(|it| work.totals_of(it));
        assert_eq!(
            owners.map(|it| it.counts[Task::DrawCall as usize]),
            [3, 2, 7]
        );
        assert_eq!(
            owners[0].all_instructions(),
            3 * Operation::DrawBullet.instructions()
        );
        assert_eq!(owners[2].all_instructions(), 100);
    }
}
