//! Players that are not people. Each plays through the same [`Input`] as a person does.
//!
//! A pilot draws a danger map of where it will be unsafe in each coming frame, and follows a route
//! through it. Its thinking is not part of the game, and is not metered.

mod danger_map;
mod expert;
mod novice;
mod places;

use alloc::collections::VecDeque;

use barrage::Rect;
use cldc::{Fixed, Frames, Vec2, named_enum};

use super::campaign::Loot;
use super::{Input, Replay, Setup, World};
use novice::Novice;

named_enum! {
    /// How well a pilot plays. None of them raises the Bell.
    #[non_exhaustive]
    pub enum Skill {
        /// Looks two seconds ahead, on copies of the world.
        Expert = "expert",
        /// Sees a quarter of a second late, only nearby, and knows nothing of what will be fired.
        Novice = "novice",
        /// Never moves.
        Still = "still",
        /// Parks in the bottom left corner.
        ParkedLeft = "parked-left",
        /// Parks in the bottom right corner.
        ParkedRight = "parked-right",
    }
}

/// Five and a half hours, which fit in a replay's file beside the largest campaign.
const LONGEST_RUN: Frames = 500_000;

/// The inputs for the coming frames.
type Route = VecDeque<Input>;

/// Steers one run.
#[derive(Clone, Debug)]
pub struct Pilot(Strategy);

#[derive(Clone, Debug)]
enum Strategy {
    Expert(expert::Expert),
    Novice(Novice),
    Holding(Input),
}

impl Pilot {
    /// A pilot for a new run, or to take over one that is under way.
    pub fn new(skill: Skill) -> Self {
        let holding = |dx, dy| {
            Strategy::Holding(Input {
                dx,
                dy,
                ..Input::default()
            })
        };
        Self(match skill {
            Skill::Expert => Strategy::Expert(expert::Expert::default()),
            Skill::Novice => Strategy::Novice(Novice::new()),
            Skill::Still => holding(0, 0),
            Skill::ParkedLeft => holding(-i8::MAX, i8::MAX),
            Skill::ParkedRight => holding(i8::MAX, i8::MAX),
        })
    }

    /// The input for `world`'s next frame, which the caller must then play.
    pub fn steer(&mut self, world: &World) -> Input {
        match &mut self.0 {
            Strategy::Expert(expert) => expert.steer(world),
            Strategy::Novice(novice) => novice.steer(world),
            Strategy::Holding(input) => *input,
        }
    }

    /// Plays a whole run, or the first 500,000 frames of a longer one.
    pub fn record(self, setup: Setup) -> Replay {
        self.play(setup).0
    }

    /// The same, with the world at its end.
    #[doc(hidden)]
    pub fn play(mut self, setup: Setup) -> (Replay, World) {
        let mut world = World::new(setup);
        let mut replay = Replay::of(&world);
        while !world.is_over() && world.frame() < LONGEST_RUN {
            let input = self.steer(&world);
            world.tick(input);
            replay.record(input, &world);
        }
        (replay, world)
    }
}

/// A move, cut to what a danger map can multiply. One so long crosses the field five times over.
fn clamped_move(last_move: Vec2) -> Vec2 {
    Rect::around(Vec2::ZERO, Vec2::from_ints(1024, 1024)).nearest(last_move)
}

/// The row that a pilot keeps to: low, with room to back away.
const HOME_ROW: Fixed = Fixed::from_int(172);
/// A pickup above this is left to fall.
const HIGHEST_PICKUP_ROW: Fixed = Fixed::from_int(110);

/// Where a pilot would like to be, were there no bullets: at a pickup, or under a target.
fn goal(world: &World) -> Vec2 {
    let player = world.player.position;
    let pickups = world
        .pickups
        .iter()
        .filter(|it| it.position.y > HIGHEST_PICKUP_ROW);
    if let Some(pickup) = pickups.max_by_key(|it| it.loot == Loot::Peach) {
        return pickup.position;
    }
    let targets = world.targets().map(|(at, _)| at);
    let ahead = targets.filter(|at| at.y > Fixed::ZERO && at.y < player.y - Fixed::from_int(24));
    let column = ahead.min_by_key(|at| (at.x - player.x).abs() - at.y / 2);
    Vec2::new(
        column.unwrap_or(world.campaign().rules.player.start).x,
        HOME_ROW,
    )
}
