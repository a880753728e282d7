//! Where each bullet of a volley starts, and which way it goes: rings, fans, spirals and rows.

use cldc::{Angle, Fixed, Heading, Operation, Q14, Random, Vec2, Work, sin};

use super::definition::VolleyIndex;
use super::trajectory::Trajectory;
use super::{Anchor, Arena, Barrage, Formation, Rect};

/// Muzzles stay this near, however many offsets a long barrage adds up.
const RANGE: i64 = Fixed::from_int(1024).wide();

/// Whatever fires a volley: a barrage's owner, or a bullet that has children.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shooter {
    pub position: Vec2,
    /// For a bullet, the way it flies, from which its children's directions count.
    pub facing: Option<Angle>,
    pub is_mirrored: bool,
    /// Where the target was as the burst began.
    pub first_target: Vec2,
}

/// A volley, or one half of a mirrored one.
pub(super) struct Volley<'a> {
    barrage: &'a Barrage,
    volley_index: VolleyIndex,
    pub is_mirrored: bool,
    origin: Vec2,
    /// The line from which directions count, both ways that a bullet needs it.
    base: (Heading, Angle),
    turn: Angle,
    /// Of its first layer.
    speed: Fixed,
    gap_start: u32,
}

impl<'a> Volley<'a> {
    /// The volley as written, and its mirror image if it has one.
    pub fn sides(
        barrage: &Barrage,
        source: &Shooter,
        volley_index: VolleyIndex,
    ) -> impl Iterator<Item = bool> {
        let Formation {
            mirror, alternate, ..
        } = barrage.formation;
        let first = source.is_mirrored ^ (alternate && volley_index.burst % 2 == 1);
        [first, !first].into_iter().take(1 + usize::from(mirror))
    }

    pub fn new(
        barrage: &'a Barrage,
        source: &Shooter,
        (volley_index, is_mirrored): (VolleyIndex, bool),
        arena: &Arena,
        random: &mut Random,
        work: &mut Work,
    ) -> Self {
        let muzzle = &barrage.muzzle;
        let formation = &barrage.formation;
        let target = if formation.hold_aim {
            source.first_target
        } else {
            arena.target
        };
        let anchor = match muzzle.anchor {
            Anchor::Owner => source.position,
            Anchor::Field => top_middle(arena.field),
            Anchor::Target => target,
        };
        let offset = muzzle.from
            + times(muzzle.from_offset, volley_index.volley.into(), 1)
            + scattered(muzzle.from_scatter, random);
        let origin = anchor + offset.mirrored_if(is_mirrored);

        let base = if formation.aim {
            work.add_operation(Operation::AimBullet, 2);
            let heading = Heading::toward(target - origin);
            (heading, heading.angle())
        } else {
            let angle = source
                .facing
                .unwrap_or(Angle::ZERO.mirrored_if(is_mirrored));
            (angle.into(), angle)
        };

        let beats = i64::from(volley_index.burst) * i64::from(barrage.timing.volleys);
        let phase = Angle::from_turns(
            beats + i64::from(volley_index.volley),
            formation.sway_period,
        );
        let gap_sway = (formation.gap_sway as i32 * sin(phase) + Q14 / 2) >> 14;
        Self {
            barrage,
            volley_index,
            is_mirrored,
            origin,
            base,
            turn: formation.direction
                + formation.direction_offset * volley_index.volley as i32
                + formation.burst_offset * volley_index.burst as i32
                + formation.sway.scaled(sin(phase), Q14),
            speed: speed_of(formation, volley_index.volley, 0),
            gap_start: formation
                .gap_start
                .saturating_add_signed(gap_sway)
                .min(formation.count - formation.gap),
        }
    }

    /// How many bullets one of `barrage`'s wants.
    pub fn size(barrage: &Barrage) -> usize {
        let formation = &barrage.formation;
        (formation.count - formation.gap) as usize * formation.layers as usize
    }

    /// The path of its bullet number `index`.
    #[inline]
    pub fn trajectory(&self, index: u32, random: &mut Random) -> Trajectory {
        let muzzle = &self.barrage.muzzle;
        let formation = &self.barrage.formation;
        let layer = index % formation.layers;
        let mut place = index / formation.layers;
        if place >= self.gap_start {
            place += formation.gap;
        }
        // In half steps, since an even fan has no bullet on its centre line.
        let from_middle = 2 * i64::from(place) + 1 - i64::from(formation.count);
        let in_formation = match formation.spread {
            Some(spread) => Angle::from_raw((i64::from(spread.to_raw()) * from_middle / 2) as u32),
            None => Angle::from_turns(place.into(), formation.count),
        };
        let mut turn = self.turn + in_formation;
        if formation.scatter != Angle::ZERO {
            let share = random.either_way().to_raw();
            turn += formation.scatter.scaled(share, Fixed::ONE.to_raw());
        }
        let turn = turn.reversed_if(self.is_mirrored);
        let heading = self.base.0.turned(turn);

        let speed = match layer {
            0 => self.speed,
            _ => speed_of(formation, self.volley_index.volley, layer),
        };
        let speed = speed + either_way(formation.speed_scatter, random);
        let mut origin = self.origin;
        if muzzle.radius != Fixed::ZERO {
            origin += heading * muzzle.radius;
        }
        if muzzle.row != Vec2::ZERO {
            origin += self.place_in_row(from_middle);
        }
        Trajectory::new(origin, heading, self.base.1 + turn, speed)
    }

    fn place_in_row(&self, half_steps: i64) -> Vec2 {
        let muzzle = &self.barrage.muzzle;
        let place = times(muzzle.row, half_steps, 2).mirrored_if(self.is_mirrored);
        if !muzzle.row_turns {
            return place;
        }
        let ahead = self.base.0.turned(self.turn.reversed_if(self.is_mirrored));
        ahead.turned(-Angle::QUARTER) * place.x + ahead * place.y
    }
}

fn speed_of(formation: &Formation, volley: u32, layer: u32) -> Fixed {
    let gained = formation.speed_offset.wide() * i64::from(volley)
        + formation.layer_speed.wide() * i64::from(layer);
    formation.speed + in_range(gained)
}

fn top_middle(field: Rect) -> Vec2 {
    Vec2::new((field.min.x + field.max.x) / 2, field.min.y)
}

fn in_range(raw: i64) -> Fixed {
    Fixed::from_raw(raw.clamp(-RANGE, RANGE) as i32)
}

fn times(step: Vec2, numerator: i64, denominator: i64) -> Vec2 {
    let part = |part: Fixed| in_range(part.wide() * numerator / denominator);
    Vec2::new(part(step.x), part(step.y))
}

/// Draws no number when there is nothing to scatter, so that adding a plain barrage to a file
/// leaves the others as they were.
fn either_way(reach: Fixed, random: &mut Random) -> Fixed {
    match reach {
        Fixed::ZERO => Fixed::ZERO,
        _ => reach * random.either_way(),
    }
}

fn scattered(reach: Vec2, random: &mut Random) -> Vec2 {
    Vec2::new(either_way(reach.x, random), either_way(reach.y, random))
}
