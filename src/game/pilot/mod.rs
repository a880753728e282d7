//! Players that are not people. Each plays through the same [`Input`] as a person does.
//!
//! A pilot draws a danger map of where it will be unsafe in each coming frame, and follows a route
//! through it. Its thinking is not part of the game, and is not metered.

mod danger_map;
mod expert;
mod greed;
mod novice;
mod places;

use alloc::collections::VecDeque;

use barrage::Rect;
use cldc::{Fixed, Frames, Vec2, named_enum};

use super::campaign::Loot;
use super::{Input, Replay, Setup, World};
use expert::Expert;
use greed::{Greed, Timing};
use novice::Novice;

named_enum! {
    /// How well a pilot plays. Only the last four raise the Bell.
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
        /// The expert, playing for score: it tries each Bell on a copy of the world, and waits for
        /// a large catch.
        Greedy = "greedy",
        /// The same, but it raises the Bell whenever it can.
        Eager = "eager",
        /// The greedy one, but it spares a boss for as long as each attack pays.
        Stalling = "stalling",
        /// The novice, which flies in close and raises the Bell in a crowd.
        GreedyNovice = "greedy-novice",
    }
}

/// Five and a half hours, which fit in a replay's file beside the largest campaign.
const LONGEST_RUN: Frames = 500_000;

/// The inputs for the coming frames.
type Route = VecDeque<Input>;

/// Steers one run.
#[derive(Clone, Debug)]
pub struct Pilot {
    dodger: Dodger,
    greed: Option<Greed>,
    stance: Stance,
}

#[derive(Clone, Debug)]
enum Dodger {
    Expert(Expert),
    Novice(Novice),
    Holding(Input),
}

/// Where a pilot would like to be, were there no bullets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stance {
    /// Low, with room to back away.
    Safe,
    /// Higher, where there is more to graze and shots land sooner.
    Close,
    /// The same, but out of line with a boss while its attack pays.
    Aside,
}

impl Pilot {
    /// A pilot for a new run, or to take over one that is under way.
    pub fn new(skill: Skill) -> Self {
        let holding = |dx, dy| {
            Dodger::Holding(Input {
                dx,
                dy,
                ..Input::default()
            })
        };
        let timing = match skill {
            Skill::Greedy | Skill::Stalling => Some(Timing::Planned),
            Skill::Eager => Some(Timing::AtOnce),
            Skill::GreedyNovice => Some(Timing::InACrowd),
            _ => None,
        };
        Self {
            dodger: match skill {
                Skill::Expert | Skill::Greedy | Skill::Eager | Skill::Stalling => {
                    Dodger::Expert(Expert::default())
                }
                Skill::Novice | Skill::GreedyNovice => Dodger::Novice(Novice::default()),
                Skill::Still => holding(0, 0),
                Skill::ParkedLeft => holding(-i8::MAX, i8::MAX),
                Skill::ParkedRight => holding(i8::MAX, i8::MAX),
            },
            greed: timing.map(Greed::new),
            stance: match (skill, timing) {
                (Skill::Stalling, _) => Stance::Aside,
                (_, Some(_)) => Stance::Close,
                (_, None) => Stance::Safe,
            },
        }
    }

    /// The input for `world`'s next frame, which the caller must then play.
    pub fn steer(&mut self, world: &World) -> Input {
        let hunt = self.greed.as_mut().and_then(|it| it.steer(world));
        match (&mut self.dodger, hunt) {
            (Dodger::Expert(expert), Some(input)) => {
                expert.forget_route();
                input
            }
            (Dodger::Expert(expert), None) => expert.steer(world, self.stance),
            // It goes on looking, so that it remembers the field as the Bell falls.
            (Dodger::Novice(novice), _) => {
                let input = novice.steer(world, self.stance);
                hunt.unwrap_or(input)
            }
            (Dodger::Holding(input), _) => *input,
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

/// A pickup above this is left to fall.
const HIGHEST_PICKUP_ROW: Fixed = Fixed::from_int(110);

impl Stance {
    /// At a pickup, or under a target that is worth shooting.
    fn goal(self, world: &World) -> Vec2 {
        let player = world.player.position;
        let pickups = world
            .pickups
            .iter()
            .filter(|it| it.position.y > HIGHEST_PICKUP_ROW);
        if let Some(pickup) = pickups.max_by_key(|it| it.loot == Loot::Peach) {
            return pickup.position;
        }
        let targets = world
            .targets()
            .filter(|it| !it.is_decoy)
            .map(|it| it.position);
        let ahead =
            targets.filter(|at| at.y > Fixed::ZERO && at.y < player.y - Fixed::from_int(24));
        let target = ahead.min_by_key(|at| (at.x - player.x).abs() - at.y / 2);
        let column = target.unwrap_or(world.campaign().rules.player.start).x;
        let is_worth_sparing = world.boss_fight.is_some_and(|it| it.health > 0)
            && world.is_paying(&world.campaign().rules);
        match self {
            Self::Safe => Vec2::new(column, Fixed::from_int(172)),
            Self::Aside if is_worth_sparing => Vec2::from_ints(16, 140),
            Self::Close | Self::Aside => Vec2::new(column, Fixed::from_int(140)),
        }
    }
}
