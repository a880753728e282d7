//! The state of running actions, and where it is kept.

use core::ops::{Index, IndexMut};

use cldc::footprint;

use super::course::{Course, Tween};
use super::{CodeAddress, Number};
use crate::Pool;

/// An actor's place among the [`Actors`].
pub(super) type Slot = u16;

/// A place in a script, with the parameters that are in force there.
#[derive(Clone, Copy, Debug)]
pub(super) struct StackFrame {
    pub next: CodeAddress,
    /// Where the parameters begin on the stack. The caller's frame is in the cell beneath.
    pub base: u8,
    pub params: u8,
}

impl StackFrame {
    pub fn to_cell(self) -> i64 {
        i64::from(self.next) << 16 | i64::from(self.base) << 8 | i64::from(self.params)
    }

    pub fn from_cell(cell: i64) -> Self {
        Self {
            next: (cell >> 16) as CodeAddress,
            base: (cell >> 8) as u8,
            params: cell as u8,
        }
    }
}

/// A `top` action, or the actions of one bullet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Actor {
    pub course: Course,
    pub ramps: [Tween; 4],
    pub frame: StackFrame,
    /// Cells on its stack.
    pub height: u8,
    pub has_ended: bool,
    /// The step to which its waits add up.
    pub due: u32,
    pub last_direction: Option<Number>,
    pub last_speed: Option<Number>,
}

impl Actor {
    pub fn new(course: Course, start: CodeAddress, params: u8, due: u32) -> Self {
        Self {
            course,
            ramps: Default::default(),
            frame: StackFrame {
                next: start,
                base: 0,
                params,
            },
            height: params,
            has_ended: false,
            due,
            last_direction: None,
            last_speed: None,
        }
    }

    /// Returns whether any change is under way.
    pub fn follow_ramps(&mut self, step: u32) -> bool {
        let mut is_changing = false;
        for (value, ramp) in self.course.0.iter_mut().zip(&self.ramps) {
            if let Some(next) = ramp.at(step) {
                *value = next;
                is_changing = true;
            }
        }
        is_changing
    }
}

/// Every actor, and a stack for each. A clone copies only as many as were ever live at once.
#[derive(Clone, Debug)]
pub(super) struct Actors {
    actors: Pool<Actor>,
    free: Pool<Slot>,
    /// Parameters, counts of repeats, and frames to return to.
    pub cells: Pool<i64>,
    stack_cells: usize,
}

footprint!(Actors: actors, free, cells);

impl Actors {
    pub fn new(capacity: usize, stack_cells: usize) -> Self {
        Self {
            actors: Pool::new(capacity),
            free: Pool::new(capacity),
            cells: Pool::new(capacity * stack_cells),
            stack_cells,
        }
    }

    /// The caller sees to it that there is room.
    pub fn add(&mut self, actor: Actor) -> Slot {
        if let Some(slot) = self.free.pop() {
            self[slot] = actor;
            return slot;
        }
        self.actors.offer(actor);
        (0..self.stack_cells).for_each(|_| self.cells.offer(0));
        (self.actors.len() - 1) as Slot
    }

    pub fn release(&mut self, slot: Slot) {
        self.free.offer(slot);
    }

    pub fn clear(&mut self) {
        self.actors.clear();
        self.free.clear();
        self.cells.clear();
    }

    /// How many are live.
    pub fn len(&self) -> usize {
        self.actors.len() - self.free.len()
    }

    /// Where an actor's stack begins among the cells.
    pub fn floor(&self, slot: Slot) -> usize {
        usize::from(slot) * self.stack_cells
    }
}

impl Index<Slot> for Actors {
    type Output = Actor;

    fn index(&self, slot: Slot) -> &Actor {
        &self.actors[usize::from(slot)]
    }
}

impl IndexMut<Slot> for Actors {
    fn index_mut(&mut self, slot: Slot) -> &mut Actor {
        &mut self.actors[usize::from(slot)]
    }
}
