//! Finding a way through the danger of the coming frames.

use alloc::vec::Vec;

use cldc::Vec2;

use super::Route;
use super::places::{Lattice, PITCH, Place, PlaceSet};
use crate::Input;

/// How much room a route keeps in hand.
#[derive(Clone, Copy, Debug)]
struct Margin {
    /// Places between the route and any danger.
    berth: usize,
    /// Whether it can count on moving at full speed.
    may_dash: bool,
}

const MARGINS: [Margin; 4] = [
    Margin::new(2, false),
    Margin::new(1, false),
    Margin::new(1, true),
    Margin::new(0, true),
];

impl Margin {
    const fn new(berth: usize, may_dash: bool) -> Self {
        Self { berth, may_dash }
    }

    /// The places that are one move from any in `places`.
    fn spread(self, places: &PlaceSet) -> PlaceSet {
        match self.may_dash {
            true => places.boxed().widened(),
            false => places.boxed(),
        }
    }
}

/// Every move within the speed limit: two places at most, but not two along both axes.
fn moves() -> impl Iterator<Item = Place> {
    let square = (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y)));
    square.filter(|&(x, y): &Place| (x * y).abs() < 4)
}

/// For each coming frame, where it is unsafe and where the pilot would like to be.
#[derive(Clone, Debug)]
pub(super) struct DangerMap {
    pub lattice: Lattice,
    start: Place,
    frames: Vec<(PlaceSet, Place)>,
}

impl DangerMap {
    pub fn from(start: Vec2) -> Self {
        let lattice = Lattice::through(start);
        Self {
            lattice,
            start: lattice.cell(start),
            frames: Vec::new(),
        }
    }

    pub fn push(&mut self, danger: PlaceSet, goal: Vec2) {
        self.frames.push((danger, self.lattice.cell(goal)));
    }

    /// Adds the dangers of another map from the same start.
    pub fn add(&mut self, other: &Self) {
        for ((danger, _), (more, _)) in self.frames.iter_mut().zip(&other.frames) {
            danger.add(more);
        }
    }

    /// The most cautious route that lasts the whole map, or else the one that lasts longest.
    pub fn route(&self) -> Route {
        let mut reach = Vec::new();
        for margin in MARGINS {
            reach = self.reach(margin);
            if reach.len() == self.frames.len() {
                return self.walk(prune(reach, margin));
            }
        }
        self.walk(prune(reach, MARGINS[MARGINS.len() - 1]))
    }

    /// The places that can be reached unhit in each frame, for as long as there are any.
    fn reach(&self, margin: Margin) -> Vec<PlaceSet> {
        let everywhere = self.lattice.everywhere();
        let mut reach = Vec::with_capacity(self.frames.len());
        let mut last = PlaceSet::only(self.start);
        for (frame, (danger, _)) in self.frames.iter().enumerate() {
            // A pilot who is already close to a bullet needs a moment to open the berth.
            let berth = 0..margin.berth.min(frame / 2 + 1);
            let danger = berth.fold(danger.clone(), |danger, _| danger.widened());
            last = margin.spread(&last).within(&everywhere).without(&danger);
            if last.is_empty() {
                break;
            }
            reach.push(last.clone());
        }
        reach
    }

    /// Makes for the goal by whichever moves stay on `safe` places.
    fn walk(&self, safe: Vec<PlaceSet>) -> Route {
        let mut at = self.start;
        let mut last_move = (0, 0);
        let mut route = Route::new();
        for (frame, places) in safe.iter().enumerate() {
            // Shots take a moment to arrive, so aim at where the target will be.
            let (_, goal) = self.frames[(frame + 8).min(self.frames.len() - 1)];
            let cost = |&(x, y): &Place| {
                let (across, down) = ((goal.0 - at.0 - x).abs(), (goal.1 - at.1 - y).abs());
                let steer_and_accelerate = (x - last_move.0).abs() + (y - last_move.1).abs();
                6 * (across - 1).max(0)
                    + 4 * (down - 2).max(0)
                    + x * x
                    + y * y
                    + steer_and_accelerate
            };
            let open = moves().filter(|&(x, y)| places.contains((at.0 + x, at.1 + y)));
            let Some((x, y)) = open.min_by_key(cost) else {
                break;
            };
            at = (at.0 + x, at.1 + y);
            last_move = (x, y);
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
fn prune(mut reach: Vec<PlaceSet>, margin: Margin) -> Vec<PlaceSet> {
    for frame in (1..reach.len()).rev() {
        reach[frame - 1] = reach[frame - 1].within(&margin.spread(&reach[frame]));
    }
    reach
}
