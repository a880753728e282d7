//! The rules, in cells.

use std::collections::VecDeque;

use midlet::{Point, Random, Rect};

const SLOWEST_STEP_FRAMES: u32 = 5;
const FASTEST_STEP_FRAMES: u32 = 2;
const APPLES_PER_SPEED: u32 = 8;
/// Enough for a U-turn that is keyed within one step.
const WAITING_TURNS: usize = 2;

pub struct Field {
    bounds: Rect,
    /// Head first.
    pub body: VecDeque<Point>,
    pub direction: Point,
    pub apple: Point,
    pub score: u32,
    turns: VecDeque<Point>,
    frames_since_step: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Ate,
    Ended,
}

impl Field {
    pub fn new(columns: i32, rows: i32) -> Self {
        let row = rows - 3;
        Self {
            bounds: Rect::new(0, 0, columns, rows),
            body: (1..5).rev().map(|column| (column, row)).collect(),
            direction: (1, 0),
            apple: (columns - 4, row),
            score: 0,
            turns: VecDeque::new(),
            frames_since_step: 0,
        }
    }

    /// At its next step, or the one after if it is turning already. It cannot turn back on itself.
    pub fn turn(&mut self, (x, y): Point) {
        let last = *self.turns.back().unwrap_or(&self.direction);
        if last != (x, y) && last != (-x, -y) && self.turns.len() < WAITING_TURNS {
            self.turns.push_back((x, y));
        }
    }

    pub fn update(&mut self, random: &mut Random) -> Option<Event> {
        let frames = SLOWEST_STEP_FRAMES.saturating_sub(self.score / APPLES_PER_SPEED);
        self.frames_since_step += 1;
        if self.frames_since_step < frames.max(FASTEST_STEP_FRAMES) {
            return None;
        }
        self.frames_since_step = 0;
        self.step(random)
    }

    pub fn step(&mut self, random: &mut Random) -> Option<Event> {
        self.direction = self.turns.pop_front().unwrap_or(self.direction);
        let (x, y) = self.body[0];
        let head = (x + self.direction.0, y + self.direction.1);
        // The tail is about to leave its cell.
        let mut staying = self.body.range(..self.body.len() - 1);
        if !self.bounds.contains(head) || staying.any(|&it| it == head) {
            return Some(Event::Ended);
        }
        self.body.push_front(head);
        if head != self.apple {
            self.body.pop_back();
            return None;
        }
        self.score += 1;
        let Some(apple) = self.free_cell(random) else {
            return Some(Event::Ended);
        };
        self.apple = apple;
        Some(Event::Ate)
    }

    /// The first from a random place on.
    fn free_cell(&self, random: &mut Random) -> Option<Point> {
        let Rect { width, height, .. } = self.bounds;
        let count = width * height;
        let first = random.below(count as u32) as i32;
        let mut cells = (first..first + count).map(|it| (it % width, it / width % height));
        cells.find(|it| !self.body.contains(it))
    }
}
