//! How enemies and bosses move.

use cldc::{Angle, Fixed, Frames, Heading, Operation, Vec2, Work, named_enum};
use serde::{Deserialize, Serialize};

use super::{FIELD, FIELD_WIDTH};

/// One part of a route.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    pub frames: Frames,
    pub movement: Move,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    Glide(Goal, Ease),
    Fly {
        speed: Fixed,
        /// `None` keeps the last one.
        direction: Option<Angle>,
        aim: bool,
        curve: Angle,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Goal {
    By(Vec2),
    To(Vec2),
    /// Sideways to the column that the player is in as the step begins.
    OverPlayer,
}

named_enum! {
    /// How a glide spends its time.
    pub enum Ease {
        Even = "even",
        In = "in",
        Out = "out",
        Both = "both",
    }
}

impl Ease {
    /// The share of the way that is covered in this share of the time.
    pub fn at(self, time: Fixed) -> Fixed {
        match self {
            Self::Even => time,
            Self::In => time * time,
            Self::Out => time * (Fixed::from_int(2) - time),
            Self::Both => time * time * (Fixed::from_int(3) - time * 2),
        }
    }
}

/// How near to the sides a route will follow the player.
const SIDE_MARGIN: Fixed = Fixed::from_int(24);
/// No route leads further than this from the field.
const ROUTE_MARGIN: Fixed = Fixed::from_int(256);

/// Someone part of the way along a route.
#[derive(Clone, Copy, Debug)]
pub struct RouteFollower {
    pub position: Vec2,
    pub is_mirrored: bool,
    step: u32,
    clock: Frames,
    from: Vec2,
    to: Vec2,
    angle: Angle,
}

impl RouteFollower {
    pub fn new(position: Vec2, is_mirrored: bool) -> Self {
        Self {
            position,
            is_mirrored,
            step: 0,
            clock: 0,
            from: position,
            to: position,
            angle: Angle::QUARTER,
        }
    }

    pub fn has_finished(&self, route: &[Step]) -> bool {
        self.step as usize >= route.len()
    }

    pub fn advance(&mut self, route: &[Step], player: Vec2, work: &mut Work) {
        let Some(step) = route.get(self.step as usize) else {
            return;
        };
        if self.clock == 0 {
            self.begin_move(step.movement, player, work);
        }
        self.clock += 1;
        let position = match step.movement {
            Move::Glide(_, ease) => {
                let time = Fixed::from_ratio(self.clock as i32, step.frames as i32);
                self.from + (self.to - self.from) * ease.at(time)
            }
            Move::Fly { speed, curve, .. } => {
                self.angle += curve.reversed_if(self.is_mirrored);
                self.position + Heading::from(self.angle) * speed
            }
        };
        let range = FIELD.grown(ROUTE_MARGIN);
        self.position = if range.contains(position) {
            position
        } else {
            range.nearest(position)
        };
        if self.clock == step.frames {
            self.step += 1;
            self.clock = 0;
        }
    }

    fn begin_move(&mut self, movement: Move, player: Vec2, work: &mut Work) {
        let from = self.position;
        self.from = from;
        match movement {
            Move::Glide(Goal::By(offset), _) => {
                self.to = from + offset.mirrored_if(self.is_mirrored)
            }
            Move::Glide(Goal::To(point), _) => self.to = reflected_if(point, self.is_mirrored),
            Move::Glide(Goal::OverPlayer, _) => {
                self.to = Vec2::new(FIELD.grown(-SIDE_MARGIN).nearest(player).x, from.y);
            }
            Move::Fly { aim: true, .. } => {
                work.add_operation(Operation::AimEnemy, 1);
                self.angle = (player - from).angle();
            }
            Move::Fly { direction, .. } => {
                self.angle = direction.map_or(self.angle, |it| it.mirrored_if(self.is_mirrored));
            }
        }
    }
}

/// The matching point on the other side of the field, if `is_mirrored`.
pub fn reflected_if(point: Vec2, is_mirrored: bool) -> Vec2 {
    let middle = Vec2::from_ints(FIELD_WIDTH / 2, 0);
    middle + (point - middle).mirrored_if(is_mirrored)
}
