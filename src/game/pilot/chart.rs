//! Finding a way through the danger of the coming frames.

use alloc::vec::Vec;

use super::Route;
use super::board::{Board, Cell, Grid, PITCH};
use crate::cldc::Vec2;
use crate::game::Input;

/// How much room a route keeps in hand.
#[derive(Clone, Copy, Debug)]
struct Caution {
    /// Places between the route and any danger.
    berth: usize,
    /// Whether it can count on moving at full speed.
    may_dash: bool,
}

const CAUTIONS: [Caution; 4] = [
    Caution::new(2, false),
    Caution::new(1, false),
    Caution::new(1, true),
    Caution::new(0, true),
];

impl Caution {
    const fn new(berth: usize, may_dash: bool) -> Self {
        Self { berth, may_dash }
    }

    /// The places that are one move from any in `board`.
    fn spread(self, board: &Board) -> Board {
        match self.may_dash {
            true => board.boxed().widened(),
            false => board.boxed(),
        }
    }
}

/// Every move within the speed limit: two places at most, but not two along both axes.
fn moves() -> impl Iterator<Item = Cell> {
    let square = (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y)));
    square.filter(|&(x, y): &Cell| (x * y).abs() < 4)
}

/// For each coming frame, where it is unsafe and where the pilot would like to be.
#[derive(Clone, Debug)]
pub(super) struct Chart {
    pub grid: Grid,
    start: Cell,
    frames: Vec<(Board, Cell)>,
}

impl Chart {
    pub fn from(start: Vec2) -> Self {
        let grid = Grid::through(start);
        Self {
            grid,
            start: grid.cell(start),
            frames: Vec::new(),
        }
    }

    pub fn push(&mut self, danger: Board, goal: Vec2) {
        self.frames.push((danger, self.grid.cell(goal)));
    }

    /// Adds the dangers of another chart from the same start.
    pub fn add(&mut self, other: &Self) {
        for ((danger, _), (more, _)) in self.frames.iter_mut().zip(&other.frames) {
            danger.add(more);
        }
    }

    /// The most cautious route that lasts the whole chart, or else the one that lasts longest.
    pub fn route(&self) -> Route {
        let mut reach = Vec::new();
        for caution in CAUTIONS {
            reach = self.reach(caution);
            if reach.len() == self.frames.len() {
                return self.walk(prune(reach, caution));
            }
        }
        self.walk(prune(reach, CAUTIONS[CAUTIONS.len() - 1]))
    }

    /// The places that can be reached unhit in each frame, for as long as there are any.
    fn reach(&self, caution: Caution) -> Vec<Board> {
        let everywhere = self.grid.everywhere();
        let mut reach = Vec::with_capacity(self.frames.len());
        let mut last = Board::only(self.start);
        for (frame, (danger, _)) in self.frames.iter().enumerate() {
            // A pilot who is already close to a bullet needs a moment to open the berth.
            let berth = 0..caution.berth.min(frame / 2 + 1);
            let danger = berth.fold(danger.clone(), |danger, _| danger.widened());
            last = caution.spread(&last).within(&everywhere).without(&danger);
            if last.is_empty() {
                break;
            }
            reach.push(last.clone());
        }
        reach
    }

    /// Makes for the goal by whichever moves stay on `safe` places.
    fn walk(&self, safe: Vec<Board>) -> Route {
        let (mut at, mut last_move) = (self.start, (0, 0));
        let mut route = Route::new();
        for (frame, board) in safe.iter().enumerate() {
            // Shots take a moment to arrive, so aim at where the target will be.
            let (_, goal) = self.frames[(frame + 8).min(self.frames.len() - 1)];
            let cost = |&(x, y): &Cell| {
                let (across, down) = ((goal.0 - at.0 - x).abs(), (goal.1 - at.1 - y).abs());
                let swerve = (x - last_move.0).abs() + (y - last_move.1).abs();
                6 * (across - 1).max(0) + 4 * (down - 2).max(0) + x * x + y * y + swerve
            };
            let open = moves().filter(|&(x, y)| board.contains((at.0 + x, at.1 + y)));
            let Some((x, y)) = open.min_by_key(cost) else {
                break;
            };
            (at, last_move) = ((at.0 + x, at.1 + y), (x, y));
            route.push_back(Input {
                dx: (x * PITCH * Input::PIXEL) as i8,
                dy: (y * PITCH * Input::PIXEL) as i8,
                ..Input::default()
            });
        }
        route
    }
}

/// Drops each place from which there is no going on.
fn prune(mut reach: Vec<Board>, caution: Caution) -> Vec<Board> {
    for frame in (1..reach.len()).rev() {
        reach[frame - 1] = reach[frame - 1].within(&caution.spread(&reach[frame]));
    }
    reach
}
